trackyard_layer(run
    SOURCES batch.cpp csv_export.cpp formula.cpp history.cpp prediction.cpp predictor.cpp recorder.cpp replay.cpp run_loop.cpp
            series.cpp sim_thread.cpp splits.cpp wake.cpp
    USES trackyard_io Threads::Threads
    PRIVATE muparser::muparser)
