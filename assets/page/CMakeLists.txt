# `--to html` carries the page and the JavaScript player inside it.
file(GLOB files CONFIGURE_DEPENDS *.html *.css *.js ${PROJECT_SOURCE_DIR}/src/ports/js/src/*.js)
arcline_embed(arcline_page_files page_files ${files})
