trackyard_layer(console SOURCES batch_desk.cpp commands.cpp names.cpp values.cpp USES trackyard_edit)
