find_package(GTest REQUIRED)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
# That folder is a project of its own.
list(FILTER folders EXCLUDE REGEX "/windows/CMakeLists.txt$")
foreach(file IN LISTS folders)
  get_filename_component(folder "${file}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
