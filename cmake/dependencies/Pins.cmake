# What FOOTHOLD_FETCH_DEPENDENCIES downloads. scripts/dependency_sources.sh reads the versions from here.

# foothold_pin(NAME VERSION TITLE LICENCE_FILE URL SHA256)
macro(foothold_pin name)
  set(FOOTHOLD_PIN_${name} ${ARGN})
endmacro()

foothold_pin(asio 1.22.1 Asio asio/LICENSE_1_0.txt
  https://github.com/chriskohlhoff/asio/archive/refs/tags/asio-1-22-1.tar.gz
  30cb54a5de5e465d10ec0c2026d6b5917f5e89fffabdbabeb1475846fc9a2cf0)
foothold_pin(box2d 2.4.1 Box2D LICENSE
  https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
foothold_pin(cli11 2.4.1 CLI11 LICENSE
  https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.1.tar.gz
  73b7ec52261ce8fe980a29df6b4ceb66243bb0b779451dbd3d014cfec9fdbb58)
foothold_pin(enet 1.3.18 ENet LICENSE
  https://github.com/lsalzman/enet/archive/refs/tags/v1.3.18.tar.gz
  28603c895f9ed24a846478180ee72c7376b39b4bb1287b73877e5eae7d96b0dd)
foothold_pin(flatbuffers 2.0.8 FlatBuffers LICENSE.txt
  https://github.com/google/flatbuffers/archive/refs/tags/v2.0.8.tar.gz
  f97965a727d26386afaefff950badef2db3ab6af9afe23ed6d94bfb65f95f37e)
foothold_pin(fmt 10.1.1 fmt LICENSE.rst
  https://github.com/fmtlib/fmt/archive/refs/tags/10.1.1.tar.gz
  78b8c0a72b1c35e4443a7e308df52498252d1cefc2b08c9a97bc9ee6cfe61f8b)
foothold_pin(googletest 1.16.0 GoogleTest LICENSE
  https://github.com/google/googletest/archive/refs/tags/v1.16.0.tar.gz
  78c676fc63881529bf97bf9d45948d905a66833fbfa5318ea2cd7478cb98f399)
foothold_pin(httplib 0.18.7 cpp-httplib LICENSE
  https://github.com/yhirose/cpp-httplib/archive/refs/tags/v0.18.7.tar.gz
  b7b1e9e4e77565a5a9bc95e761d5df3e7c0e8ca37c90fd78b1b031bc6cb90fc1)
foothold_pin(json 3.11.3 nlohmann-json LICENSE.MIT
  https://github.com/nlohmann/json/archive/refs/tags/v3.11.3.tar.gz
  0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
foothold_pin(pugixml 1.14 pugixml LICENSE.md
  https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
  610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e)
foothold_pin(sodium 1.0.18 libsodium LICENSE
  https://github.com/jedisct1/libsodium/archive/1.0.18.tar.gz
  d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
foothold_pin(spdlog 1.15.2 spdlog LICENSE
  https://github.com/gabime/spdlog/archive/refs/tags/v1.15.2.tar.gz
  7a80896357f3e8e920e85e92633b14ba0f229c506e6f978578bdc35ba09e9a5d)
foothold_pin(toml 3.3.0 toml++ LICENSE
  https://github.com/marzer/tomlplusplus/archive/v3.3.0.tar.gz
  fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6cf2)
foothold_pin(utf8cpp 4.0.5 UTF8-CPP LICENSE
  https://github.com/nemtrif/utfcpp/archive/refs/tags/v4.0.5.tar.gz
  ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf)
foothold_pin(zlib 1.3.1 zlib LICENSE
  https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
  9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
foothold_pin(zstd 1.5.7 Zstandard LICENSE
  https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
  eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3)
