# What `cmake --install` and CPack install: the executable, its manual page and the Neovim plugin.

include(GNUInstallDirs)

install(TARGETS pasj)
install(FILES docs/pasj.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
# Neovim loads packages from here under /usr, /usr/local and ~/.local.
install(DIRECTORY editors/neovim/ DESTINATION "${CMAKE_INSTALL_DATADIR}/nvim/site/pack/pasj/start/pasj")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The pasj maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Compiles Free Pascal, Turbo Pascal and ISO Pascal to class files that run on Java 17 or later.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "java17-runtime-headless")
include(CPack)
