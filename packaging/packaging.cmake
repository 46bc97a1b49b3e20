# The man page, the shell completions, `cmake --install` and the Debian package.
include(GNUInstallDirs)

# Debian's format demands an address. The project has none, so whoever hands a package out sets their own.
set(CASTDEDUP_MAINTAINER "castdedup contributors <maintainer@castdedup.invalid>" CACHE STRING "The package's maintainer")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)

add_executable(write_manual)
add_unit(write_manual src/manual)
target_link_libraries(write_manual PRIVATE castdedup_program)
# It runs once, in milliseconds.
target_compile_options(write_manual PRIVATE -O0)

set(manual_folder ${PROJECT_BINARY_DIR}/manual)
set(manual_files ${manual_folder}/castdedup.1 ${manual_folder}/castdedup.bash ${manual_folder}/_castdedup)
file(MAKE_DIRECTORY ${manual_folder})
add_custom_command(OUTPUT ${manual_files} COMMAND write_manual ${manual_files} DEPENDS write_manual VERBATIM
                   COMMENT "Writing the man page and the shell completions")
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${manual_folder}/changelog @ONLY)
# Debian wants these two compressed as far as can be, and without a time.
foreach(file IN ITEMS ${manual_folder}/castdedup.1 ${manual_folder}/changelog)
  add_custom_command(OUTPUT ${file}.gz COMMAND gzip -9nkf ${file} DEPENDS ${file} VERBATIM)
  list(APPEND manual_files ${file}.gz)
endforeach()
add_custom_target(castdedup_manual ALL DEPENDS ${manual_files})

install(TARGETS castdedup)
install(FILES ${manual_folder}/castdedup.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual_folder}/castdedup.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME castdedup)
# Debian's zsh looks in the first under /usr, and every zsh in the second under /usr/local.
install(FILES ${manual_folder}/_castdedup DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${manual_folder}/_castdedup DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ${manual_folder}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
# Debian wants a library in packages of its own, so this one has only the program.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} castdedup Unspecified /)
set(CPACK_PACKAGE_CONTACT ${CASTDEDUP_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION "Replays an asciinema recording and writes what was shown, once and in order,
as JSON, text, ANSI, Markdown or HTML.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS asciinema)
include(CPack)

# A sanitized program is not one to install, and the build from a clone would be the same again.
if(CASTDEDUP_TESTS AND NOT CASTDEDUP_SANITIZE)
  add_test(NAME "the Debian package works outside the checkout"
           COMMAND ${PROJECT_SOURCE_DIR}/tests/packaging/deb_test.sh ${PROJECT_BINARY_DIR})
  add_test(NAME "a clone installs and works outside the checkout"
           COMMAND ${PROJECT_SOURCE_DIR}/tests/packaging/clone_test.sh)
endif()
