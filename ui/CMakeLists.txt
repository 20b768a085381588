# Widget code is not hot, and builds a third faster so. A painter of pixels opts back in below.
add_compile_options($<$<CONFIG:Release>:-O1>)
playatlas_headers(ui_headers HEADERS ${PLAYATLAS_WIDGET_HEADERS} LINK Qt6::Widgets)

playatlas_module(figures PUBLIC playatlas_workflow Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
playatlas_module(report PUBLIC playatlas_figures PRIVATE PkgConfig::XlsxWriter)
file(GLOB pixel_painters CONFIGURE_DEPENDS figures/*_pixels.cpp)
set_source_files_properties(${pixel_painters} PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)

set(CMAKE_AUTOMOC ON)
playatlas_module(document PUBLIC playatlas_workflow Qt6::Widgets)
playatlas_module(widgets PUBLIC playatlas_document playatlas_report PRIVATE Qt6::Svg)
foreach(page data types preferences rules report)
    playatlas_module(pages/${page} PUBLIC playatlas_widgets)
    list(APPEND pages playatlas_pages_${page})
endforeach()
playatlas_module(help PUBLIC playatlas_widgets)
playatlas_module(shell PUBLIC ${pages} playatlas_help)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE window_resources CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/theme.qss)
qt_add_resources(playatlas_widgets window PREFIX / BASE ${resources} FILES ${window_resources})
file(GLOB report_resources CONFIGURE_DEPENDS ${resources}/report/*)
qt_add_resources(playatlas_report report PREFIX / BASE ${resources} FILES ${report_resources})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(playatlas_help manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
