# Needs Agones, your own copy of the image, and the key:
#   kubectl create secret generic foothold-keys --from-file=keys=KEY_FILE
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: foothold
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - {name: game, portPolicy: Dynamic, containerPort: 7777, protocol: UDP}
        - {name: web, portPolicy: Dynamic, containerPort: 7779, protocol: UDP}
      health: {initialDelaySeconds: 10, periodSeconds: 5, failureThreshold: 3}
      # The server drains on SIGTERM, so its node may be scaled away.
      eviction:
        safe: Always
      counters:
        # The server keeps the count of seats taken or reserved. The capacity is FOOTHOLD_MAX_PLAYERS.
        players: {count: 0, capacity: 512}
      template:
        spec:
          # Longer than FOOTHOLD_DRAIN_SECONDS.
          terminationGracePeriodSeconds: 310
          securityContext:
            fsGroup: 10001
          containers:
            - name: foothold
              image: registry.example/foothold:0.2.0
              env:
                - {name: FOOTHOLD_KEY_FILE, value: /etc/foothold/keys}
                - {name: FOOTHOLD_LISTEN_WEB, value: "0.0.0.0:7779"}
                - {name: FOOTHOLD_MAX_PLAYERS, value: "512"}
                - {name: FOOTHOLD_DRAIN_SECONDS, value: "300"}
                # A token issued with --server and the game server's name is good nowhere else.
                - name: FOOTHOLD_SERVER_NAME
                  valueFrom:
                    fieldRef: {fieldPath: metadata.name}
              ports:
                - {name: admin, containerPort: 7778}
              # No CPU limit: throttling stalls ticks.
              resources:
                requests: {cpu: "1", memory: 128Mi}
                limits: {memory: 512Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - {name: keys, mountPath: /etc/foothold, readOnly: true}
          volumes:
            - name: keys
              secret: {secretName: foothold-keys, defaultMode: 0440}
