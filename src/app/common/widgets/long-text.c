#include "app/common/widgets/long-text.h"

#define PIECE_BYTES (1U << 20)

struct _RkLongText {
  GdkContentProvider parent_instance;
  GBytes *text;
};

G_DEFINE_FINAL_TYPE(RkLongText, rk_long_text, GDK_TYPE_CONTENT_PROVIDER)

GdkContentProvider *rk_long_text_new(GBytes *text) {
  RkLongText *self = g_object_new(RK_TYPE_LONG_TEXT, NULL);
  self->text = g_bytes_ref(text);
  return GDK_CONTENT_PROVIDER(self);
}

static GdkContentFormats *rk_long_text_ref_formats(GdkContentProvider *provider) {
  return gdk_content_formats_new((const char *[]){"text/plain;charset=utf-8"}, 1);
}

typedef struct {
  GOutputStream *stream;
  gsize written;
} Paste;

static void free_paste(gpointer paste) {
  g_object_unref(((Paste *)paste)->stream);
  g_free(paste);
}

static void write_piece(gpointer task);

static void on_piece_written(GObject *stream, GAsyncResult *result, gpointer task) {
  GError *error = NULL;
  if (g_output_stream_write_all_finish(G_OUTPUT_STREAM(stream), result, NULL, &error)) {
    /* Not at once: GTK's stream for X11 aborts if it is written to from its own callback. */
    g_idle_add_once(write_piece, task);
  } else {
    g_task_return_error(task, error);
    g_object_unref(task);
  }
}

static void write_piece(gpointer task) {
  Paste *paste = g_task_get_task_data(task);
  gsize size = 0;
  const char *text = g_bytes_get_data(RK_LONG_TEXT(g_task_get_source_object(task))->text, &size);
  if (paste->written == size) {
    g_task_return_boolean(task, TRUE);
    g_object_unref(task);
    return;
  }
  const gsize start = paste->written;
  paste->written = MIN(start + PIECE_BYTES, size);
  g_output_stream_write_all_async(paste->stream, text + start, paste->written - start,
                                  G_PRIORITY_DEFAULT, g_task_get_cancellable(task),
                                  on_piece_written, task);
}

static void rk_long_text_write(GdkContentProvider *provider, const char *mime_type,
                               GOutputStream *stream, int priority, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data) {
  GTask *task = g_task_new(provider, cancellable, callback, data);
  const Paste paste = {g_object_ref(stream)};
  g_task_set_task_data(task, g_memdup2(&paste, sizeof paste), free_paste);
  write_piece(task);
}

static gboolean rk_long_text_write_finish(GdkContentProvider *provider, GAsyncResult *result,
                                          GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

static void rk_long_text_finalize(GObject *object) {
  g_bytes_unref(RK_LONG_TEXT(object)->text);
  G_OBJECT_CLASS(rk_long_text_parent_class)->finalize(object);
}

static void rk_long_text_class_init(RkLongTextClass *klass) {
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = rk_long_text_finalize;
  provider_class->ref_formats = rk_long_text_ref_formats;
  provider_class->write_mime_type_async = rk_long_text_write;
  provider_class->write_mime_type_finish = rk_long_text_write_finish;
}

static void rk_long_text_init(RkLongText *self) {
}
