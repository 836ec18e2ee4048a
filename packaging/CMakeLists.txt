# What `cmake --install` and the Debian package hold. The programs look for their data in ../share/trackyard, so
# these folders are fixed, and the installed tree can be moved. No header or library is installed.

set(man_pages trackyard-cli.1)
install(TARGETS trackyard-cli DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION share/trackyard)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/trackyard)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md copyright DESTINATION share/doc/trackyard)

if(TRACKYARD_APP)
    list(APPEND man_pages trackyard.1)
    set(icon ${PROJECT_SOURCE_DIR}/resources/icons/trackyard.svg)
    install(TARGETS trackyard DESTINATION bin)
    install(FILES org.trackyard.Trackyard.desktop DESTINATION share/applications)
    install(FILES org.trackyard.Trackyard.metainfo.xml DESTINATION share/metainfo)
    install(FILES mime.xml DESTINATION share/mime/packages RENAME trackyard.xml)
    install(FILES ${icon} DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES ${icon} DESTINATION share/icons/hicolor/scalable/mimetypes RENAME application-x-trackyard-scene.svg)
endif()

# Debian wants these compressed, without a time stamp.
function(install_compressed file folder)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
    configure_file(${file} ${file} @ONLY)
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_BINARY_DIR}/${file} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()

set(TRACKYARD_MAINTAINER "Trackyard's maintainers <maintainers@trackyard.example.org>"
    CACHE STRING "Whoever builds the package for others puts their own name and address here")
install_compressed(changelog share/doc/trackyard)
foreach(page ${man_pages})
    install_compressed(${page} share/man/man1)
endforeach()

set(CPACK_PACKAGE_NAME trackyard)
set(CPACK_PACKAGE_CONTACT ${TRACKYARD_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "physics sandbox for tracks, cars, bridges and trains")
set(CPACK_PACKAGE_DESCRIPTION
"Build a track by drag and drop, race toy cars on it in slow motion, and see
from force arrows and graphs why one of them falls off. The same world holds
spring coasters, powered cars, trains, and bridges that break.

trackyard-cli runs the same scenes without a display, for sweeps, tournaments
and fits to measurements.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so hidden from dpkg-shlibdeps: the plug-ins for X11, Wayland and no screen, and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, hicolor-icon-theme, ffmpeg")
include(CPack)
