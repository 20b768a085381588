playatlas_headers(core_headers)

playatlas_module(base
    PUBLIC Qt6::Core
    PRIVATE Boost::headers TBB::tbb PkgConfig::Highway PkgConfig::XxHash)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(playatlas_base translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

playatlas_module(table PUBLIC playatlas_base)
playatlas_module(io PUBLIC playatlas_table PRIVATE FastFloat::fast_float ZLIB::ZLIB ${CSV_LIBRARY}
    PkgConfig::Expat PkgConfig::Zip nlohmann_json::nlohmann_json)
playatlas_module(prepare PUBLIC playatlas_table PRIVATE PkgConfig::MuParser)
playatlas_module(logs PUBLIC playatlas_io playatlas_prepare)

block()
    # A sanitized build is not optimised, so that it compiles quickly; the analyses would crawl.
    if(PLAYATLAS_SANITIZERS)
        set(optimisation -O1)
        playatlas_headers(analysis_headers OPTIONS ${optimisation})
    endif()
    foreach(analysis map preference rules)
        playatlas_module(${analysis}
            PUBLIC playatlas_table
            PRIVATE Boost::headers Eigen3::Eigen PkgConfig::Highway TBB::tbb)
        target_compile_options(playatlas_${analysis} PRIVATE ${optimisation})
    endforeach()
endblock()

playatlas_module(study
    PUBLIC playatlas_logs playatlas_map playatlas_preference playatlas_rules
    PRIVATE Boost::serialization PkgConfig::Zstd)
playatlas_module(workflow PUBLIC playatlas_study)
