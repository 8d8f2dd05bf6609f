# Keeps room for 512 more players.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: foothold
spec:
  fleetName: foothold
  policy:
    type: Counter
    counter: {key: players, bufferSize: 512, minCapacity: 1024, maxCapacity: 51200}
