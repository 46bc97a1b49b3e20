# The extension of the Python package. It holds the library, and links its dependencies as the program does.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

pybind11_add_module(_core MODULE NO_EXTRAS $<TARGET_OBJECTS:castdedup_interface>)
add_unit(_core src/python)
target_link_libraries(_core PRIVATE castdedup_library)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
install(TARGETS _core LIBRARY DESTINATION castdedup COMPONENT python EXCLUDE_FROM_ALL)
