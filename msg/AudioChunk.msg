# A piece of a stream of sound. Pieces may have any length.

uint32 sample_rate  # In hertz, from 8000 to 192000
uint8 channels      # 0 counts as 1
int16[] samples     # Interleaved, if there are several channels
uint64 sequence     # Counts the pieces from 1, so that a gap shows. 0: not counted
