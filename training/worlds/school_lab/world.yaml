speaker: ms_varga
