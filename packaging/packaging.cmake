# The man page, the shell completions, `cmake --install` and the Debian package.
include(GNUInstallDirs)

add_executable(write_manual)
add_folders(write_manual src/manual)
target_link_libraries(write_manual PRIVATE castdedup_program)
# It runs once, in milliseconds.
target_compile_options(write_manual PRIVATE -O0)

set(manual_folder ${PROJECT_BINARY_DIR}/manual)
set(manual_files ${manual_folder}/castdedup.1 ${manual_folder}/castdedup.bash ${manual_folder}/_castdedup)
file(MAKE_DIRECTORY ${manual_folder})
add_custom_command(OUTPUT ${manual_files} COMMAND write_manual ${manual_files} DEPENDS write_manual VERBATIM
                   COMMENT "Writing the man page and the shell completions")
add_custom_target(castdedup_manual ALL DEPENDS ${manual_files})

install(TARGETS castdedup)
install(FILES ${manual_folder}/castdedup.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual_folder}/castdedup.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME castdedup)
# Debian's zsh looks in the first under /usr, and every zsh in the second under /usr/local.
install(FILES ${manual_folder}/_castdedup DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${manual_folder}/_castdedup DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "castdedup contributors")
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
