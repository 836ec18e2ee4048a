trackyard_layer(io
    SOURCES bridge_file.cpp csv_writer.cpp file_writer.cpp garage_columns.cpp garage_csv.cpp garage_file.cpp json_fields.cpp json_file.cpp
            json_parser.cpp json_writer.cpp library.cpp own_cars.cpp reference.cpp scene_file.cpp scene_writer.cpp
            spreadsheet.cpp text_file.cpp train_file.cpp
    USES trackyard_world
    PRIVATE nlohmann_json::nlohmann_json utf8cpp ${LIBCSV})
