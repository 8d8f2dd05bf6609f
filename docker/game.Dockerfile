# A game's own server, from a CMake project whose program GAME calls run_tools. docs/operating.md has the commands.
ARG SDK=foothold-sdk
ARG RUNTIME=foothold

FROM $SDK AS build
ARG GAME
COPY . /game
RUN cmake -S /game -B /game-build -G Ninja -DCMAKE_BUILD_TYPE=Release \
 && cmake --build /game-build --target "$GAME" \
 && install -D --strip "/game-build/$GAME" /out/game

# The user, the ports and the settings are the stock image's.
FROM $RUNTIME
COPY --from=build /out/game /usr/local/bin/
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["game", "server", "--check-health"]
ENTRYPOINT ["game", "server"]
