#include "app/widgets/long-text.h"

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

static void on_written(GObject *stream, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  GError *error = NULL;
  if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) < 0)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

/* Splicing writes a few kilobytes at a time, as fast as the other program takes them. */
static void rk_long_text_write(GdkContentProvider *provider, const char *mime_type,
                               GOutputStream *stream, int priority, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GInputStream) text = g_memory_input_stream_new_from_bytes(RK_LONG_TEXT(provider)->text);
  g_output_stream_splice_async(stream, text, G_OUTPUT_STREAM_SPLICE_NONE, priority, cancellable,
                               on_written, g_task_new(provider, cancellable, callback, data));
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
