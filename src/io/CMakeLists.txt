trackyard_layer(io
    SOURCES csv_writer.cpp garage_file.cpp json_fields.cpp json_file.cpp json_parser.cpp library.cpp reference.cpp scene_file.cpp
            text_file.cpp
    USES trackyard_world
    PRIVATE nlohmann_json::nlohmann_json utf8cpp)
