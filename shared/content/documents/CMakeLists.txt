foothold_library(documents document.cpp json.cpp spelling.cpp text_file.cpp toml.cpp toml_guard.cpp)
target_link_libraries(foothold_documents PUBLIC foothold_support PRIVATE $<BUILD_INTERFACE:Foothold::external_toml>)
foothold_optimise(2 foothold_documents)
# It changes NDEBUG. Its files are small, so it need not be fast.
set_source_files_properties(toml.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
