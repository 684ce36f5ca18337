file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_include_directories(engine PRIVATE ..)
target_link_libraries(engine PRIVATE querybox::core)
target_compile_options(engine PRIVATE -Oz)
set_target_properties(engine PROPERTIES OUTPUT_NAME querybox)
# No eval, so that the page runs under its content policy.
target_link_options(engine PRIVATE -Os -lembind --no-entry -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web,worker,node -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sEXPORTED_RUNTIME_METHODS=HEAPU8 "SHELL:--emit-tsd querybox.d.ts")
