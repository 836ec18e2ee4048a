trackyard_layer(run SOURCES batch.cpp run_loop.cpp sim_thread.cpp USES trackyard_world Threads::Threads)
