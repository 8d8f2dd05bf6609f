find_package(box2d CONFIG REQUIRED)
