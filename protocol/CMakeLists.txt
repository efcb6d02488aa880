find_package(Boost 1.74 REQUIRED)

add_library(pasj_protocol STATIC
  codec.cpp dispatcher.cpp framing.cpp message_queue.cpp transport.cpp uri.cpp)
target_include_directories(pasj_protocol PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(pasj_protocol
  PUBLIC nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::headers)
