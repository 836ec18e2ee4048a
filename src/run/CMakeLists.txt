trackyard_layer(run
    SOURCES batch.cpp history.cpp prediction.cpp predictor.cpp recorder.cpp run_loop.cpp sim_thread.cpp splits.cpp wake.cpp
    USES trackyard_world Threads::Threads)
