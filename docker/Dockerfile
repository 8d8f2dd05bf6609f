# From the repository's root: docker build -f docker/Dockerfile -t foothold .
ARG BASE=debian:12-slim

FROM $BASE AS build
SHELL ["/bin/bash", "-euo", "pipefail", "-c"]
WORKDIR /src
COPY scripts/packages.sh scripts/
RUN source scripts/packages.sh && install_missing "${BUILD_PACKAGES[@]}" ccache
COPY . .
# Given the host's values of these, and its ccache as a volume, the build reuses the host's objects.
ARG CXX=c++
ARG LANG=C.UTF-8
ARG FOOTHOLD_WARNINGS_AS_ERRORS=OFF
RUN source scripts/packages.sh && use_ccache \
 && cmake --preset release -DFOOTHOLD_TESTS=OFF -DFOOTHOLD_WARNINGS_AS_ERRORS="$FOOTHOLD_WARNINGS_AS_ERRORS" \
 && cmake --build --preset release --target foothold-server foothold-bots foothold \
 && install -D --strip -t /out build/bin/{foothold-server,foothold-bots,foothold}

# For game.Dockerfile: the compiler, with Foothold installed.
FROM build AS sdk
RUN source scripts/packages.sh && use_ccache && cmake --build --preset release && cmake --install build

FROM $BASE
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      libbox2d2 libcpp-httplib0.11 libenet7 libpugixml1v5 libsodium23 libspdlog1.10 libssl3 libusrsctp2 \
      libzstd1 zlib1g \
 && apt-get clean && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/ /usr/local/bin/
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
# The server also needs FOOTHOLD_KEY_FILE, or FOOTHOLD_OPEN=true to let anyone join.
ENV FOOTHOLD_LISTEN=0.0.0.0:7777 FOOTHOLD_ADMIN=0.0.0.0:7778 FOOTHOLD_LOG_FORMAT=json
# With FOOTHOLD_LISTEN_WEB=0.0.0.0:7779 it takes browsers too.
EXPOSE 7777/udp 7778/tcp 7779/udp
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["foothold-server", "--check-health"]
ENTRYPOINT ["foothold-server"]
