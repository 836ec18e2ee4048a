trackyard_layer(run SOURCES batch.cpp prediction.cpp predictor.cpp run_loop.cpp sim_thread.cpp USES trackyard_world Threads::Threads)
