include(GNUInstallDirs)

set(id org.playatlas.Playatlas)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/playatlas)

# The program writes its own manual page, so that the options stand once.
find_program(GZIP gzip REQUIRED)
add_custom_command(OUTPUT playatlas.1.gz changelog.gz
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en
        $<TARGET_FILE:playatlas> --manual-page > playatlas.1
    COMMAND ${GZIP} -9nf playatlas.1
    COMMAND ${GZIP} -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md > changelog.gz
    DEPENDS playatlas CHANGELOG.md
    VERBATIM)
add_custom_target(installed_files ALL DEPENDS playatlas.1.gz changelog.gz)

# The compiler's C++ runtime is newer than Debian 12's, so it goes along. Linked statically, it
# would share the process with the second copy that Qt loads.
set(runtime ${CMAKE_INSTALL_LIBDIR}/playatlas)
foreach(name libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
        OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    add_custom_command(OUTPUT runtime/${name}
        COMMAND ${CMAKE_COMMAND} -E make_directory runtime
        COMMAND ${CMAKE_STRIP} --strip-unneeded -o runtime/${name} ${library}
        DEPENDS ${library}
        VERBATIM)
    target_sources(installed_files PRIVATE ${PROJECT_BINARY_DIR}/runtime/${name})
    install(FILES ${PROJECT_BINARY_DIR}/runtime/${name} DESTINATION ${runtime})
endforeach()
file(RELATIVE_PATH to_runtime ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/playatlas)
set_target_properties(playatlas PROPERTIES INSTALL_RPATH $ORIGIN/${to_runtime})

install(TARGETS playatlas)
install(FILES ${PROJECT_BINARY_DIR}/playatlas.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz packaging/copyright DESTINATION ${doc})
install(DIRECTORY docs/ DESTINATION ${doc}/manual)
install(DIRECTORY examples DESTINATION ${doc} PATTERN *.py EXCLUDE)
install(FILES packaging/${id}.desktop DESTINATION ${data}/applications)
install(FILES packaging/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES packaging/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/playatlas.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME playatlas)
set(CPACK_PACKAGE_CONTACT "The Playatlas developers <packages@playatlas.invalid>"
    CACHE STRING "Whom the package names as its maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "player types, preferences and rules from a playtest")
set(CPACK_PACKAGE_DESCRIPTION
    "From the tables or logs of a playtest, Playatlas tells game designers which
kinds of player they have, what each kind prefers and when each experience
arises, and writes the report. It has a window and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so escapes dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme, \
fonts-inter, fonts-dejavu-core, fonts-droid-fallback | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-wayland")
include(CPack)
