/* Writes each sound as a WAV file, to be listened to or looked at: write-sounds FOLDER */
#include <glib.h>
#include <math.h>
#include <stdlib.h>

#include "synth/sound.h"

static void add_number(GString *bytes, guint32 number, int n_bytes) {
  for (int i = 0; i < n_bytes; i++)
    g_string_append_c(bytes, (char)(number >> 8 * i & 0xff));
}

static GString *encode(const RkWave *wave) {
  const guint32 size = 2 * (guint32)wave->count;
  GString *bytes = g_string_new("RIFF");
  add_number(bytes, 36 + size, 4);
  g_string_append(bytes, "WAVEfmt ");
  add_number(bytes, 16, 4);
  add_number(bytes, 1, 2); /* integer samples */
  add_number(bytes, 1, 2); /* channels */
  add_number(bytes, RK_SAMPLE_RATE, 4);
  add_number(bytes, 2 * RK_SAMPLE_RATE, 4);
  add_number(bytes, 2, 2);  /* bytes in a frame */
  add_number(bytes, 16, 2); /* bits in a sample */
  g_string_append(bytes, "data");
  add_number(bytes, size, 4);
  for (int i = 0; i < wave->count; i++)
    add_number(bytes, (guint32)lroundf(wave->samples[i] * G_MAXINT16), 2);
  return bytes;
}

int main(int argc, char **argv) {
  if (argc != 2 || g_mkdir_with_parents(argv[1], 0777) != 0) {
    g_printerr("usage: write-sounds FOLDER\n");
    return EXIT_FAILURE;
  }
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    const RkWave wave = rk_sound_make(sound, 0);
    g_autoptr(GString) bytes = encode(&wave);
    g_autofree char *path = g_strdup_printf("%s/%s.wav", argv[1], rk_sound_name(sound));
    g_autoptr(GError) error = NULL;
    free(wave.samples);
    if (!g_file_set_contents(path, bytes->str, (gssize)bytes->len, &error)) {
      g_printerr("write-sounds: %s\n", error->message);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
