# castdedup::castdedup: a shared library that shows only the interface, so its users need none of our dependencies.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(castdedup_shared SHARED $<TARGET_OBJECTS:castdedup_interface>)
add_library(castdedup::castdedup ALIAS castdedup_shared)
set_target_properties(castdedup_shared PROPERTIES OUTPUT_NAME castdedup EXPORT_NAME castdedup
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION}
                      LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/exports.map)
target_link_libraries(castdedup_shared PRIVATE castdedup_library)
target_link_options(castdedup_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
target_include_directories(castdedup_shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                                                      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(castdedup_shared INTERFACE cxx_std_20)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/castdedup)
write_basic_package_version_file(castdedup-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS castdedup_shared EXPORT castdedup LIBRARY COMPONENT library)
install(DIRECTORY src/castdedup TYPE INCLUDE COMPONENT library)
install(EXPORT castdedup NAMESPACE castdedup:: FILE castdedup-config.cmake DESTINATION ${package_folder}
        COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/castdedup-config-version.cmake DESTINATION ${package_folder} COMPONENT library)
