#include "app/history/documents.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/storage/files.h"
#include "app/storage/record-bytes.h"
#include "app/style.h"
#include "app/widgets/toast.h"
#include "app/work.h"

#define PICTURE_WIDTH 900
#define PICTURE_HEIGHT 640

typedef struct {
  GFile *file;
  RkMakeBytes make;
  gpointer data; /* what to write, or the record that was read */
  GDestroyNotify free_data;
  char *failure;
} Transfer;

static void free_transfer(gpointer data) {
  Transfer *transfer = data;
  if (transfer->data != NULL)
    transfer->free_data(transfer->data);
  g_object_unref(transfer->file);
  g_free(transfer->failure);
  g_free(transfer);
}

static char *name_of(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_filename_display_name(name != NULL ? name : "");
}

static void read_record(RkWork *work, gpointer job) {
  Transfer *transfer = job;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = rk_file_read(transfer->file, RK_MAX_RECORD_BYTES, &error);
  if (bytes != NULL)
    transfer->data = rk_record_from_bytes(bytes, &transfer->failure);
  else
    transfer->failure = g_strdup(error->message);
}

static void on_read(gpointer window, gpointer job) {
  Transfer *transfer = job;
  if (transfer->data != NULL) {
    rk_window_show_record(window, g_steal_pointer(&transfer->data));
    return;
  }
  g_autofree char *name = name_of(transfer->file);
  /* Translators: the first %s is a file's name, the second a whole sentence */
  g_autofree char *text = g_strdup_printf(_("Could not open “%s”. %s"), name, transfer->failure);
  rk_toast(window, text);
}

void rk_document_open(RkWindow *window, GFile *file) {
  static const RkWorkType reading = {read_record, .done = on_read, .free_job = free_transfer};
  Transfer *transfer = g_new(Transfer, 1);
  *transfer = (Transfer){g_object_ref(file), .free_data = (GDestroyNotify)rk_record_free};
  rk_work_start(&reading, window, transfer, NULL);
}

static void write_file(RkWork *work, gpointer job) {
  Transfer *transfer = job;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = transfer->make(transfer->data);
  if (!g_file_replace_contents(transfer->file, g_bytes_get_data(bytes, NULL),
                               g_bytes_get_size(bytes), NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                               &error))
    transfer->failure = g_strdup(error->message);
}

static void on_written(gpointer window, gpointer job) {
  const Transfer *transfer = job;
  g_autofree char *name = name_of(transfer->file);
  g_autofree char *text = NULL;
  if (transfer->failure != NULL)
    /* Translators: the first %s is a file's name, the second the system's own message */
    text = g_strdup_printf(_("Could not save “%s”. %s"), name, transfer->failure);
  else
    text = g_strdup_printf(_("Saved “%s”"), name);
  rk_toast(window, text);
}

void rk_document_write(GtkWindow *window, GFile *file, RkMakeBytes make, gpointer data,
                       GDestroyNotify free_data) {
  static const RkWorkType writing = {write_file, .done = on_written, .free_job = free_transfer};
  Transfer *transfer = g_new(Transfer, 1);
  *transfer = (Transfer){g_object_ref(file), make, data, free_data};
  rk_work_start(&writing, window, transfer, NULL);
}

static GtkFileFilter *new_record_filter(void) {
  GtkFileFilter *filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, _("Reckoner Games"));
  gtk_file_filter_add_suffix(filter, &RK_RECORD_SUFFIX[1]);
  gtk_file_filter_add_suffix(filter, "txt");
  return filter;
}

static void open_chosen(GtkWindow *window, GFile *file, gpointer data) {
  rk_document_open(RK_WINDOW(window), file);
}

void rk_document_ask_open(RkWindow *window) {
  rk_compat_choose_file(GTK_WINDOW(window), _("Open Game"), NULL, new_record_filter(), open_chosen,
                        NULL);
}

static GBytes *make_record(gpointer record) {
  return rk_record_to_bytes(record);
}

static void save_chosen(GtkWindow *window, GFile *file, gpointer session) {
  rk_document_write(window, file, make_record, rk_record_copy(rk_session_get_game(session)),
                    (GDestroyNotify)rk_record_free);
}

void rk_document_ask_save(RkWindow *window) {
  g_autofree char *name = g_strconcat(rk_window_get_mode(window)->id, RK_RECORD_SUFFIX, NULL);
  rk_compat_choose_file(GTK_WINDOW(window), _("Save Game"), name, new_record_filter(), save_chosen,
                        rk_window_get_session(window));
}

typedef struct {
  RkCanvas *canvas;
  RkPalette palette;
  RkPictureFormat format;
} Picture;

static void free_picture(gpointer picture) {
  rk_canvas_free(((Picture *)picture)->canvas);
  g_free(picture);
}

static GBytes *make_picture(gpointer data) {
  const Picture *picture = data;
  return rk_canvas_export(picture->canvas, &picture->palette, picture->format);
}

/* An ending that the player typed wins over the format chosen in the menu. */
static RkPictureFormat format_for(GFile *file, RkPictureFormat chosen) {
  g_autofree char *name = name_of(file);
  const char *dot = strrchr(name, '.');
  for (RkPictureFormat format = 0; dot != NULL && format < RK_N_PICTURE_FORMATS; format++)
    if (g_ascii_strcasecmp(dot + 1, rk_picture_extension(format)) == 0)
      return format;
  return chosen;
}

static void picture_chosen(GtkWindow *window, GFile *file, gpointer format) {
  RkBoard *board = rk_game_view_get_board(rk_window_get_view(RK_WINDOW(window)));
  if (board == NULL)
    return;
  Picture *picture = g_new(Picture, 1);
  *picture = (Picture){rk_board_compose_still(board, PICTURE_WIDTH, PICTURE_HEIGHT),
                       rk_style_palette(), format_for(file, GPOINTER_TO_INT(format))};
  rk_document_write(window, file, make_picture, picture, free_picture);
}

void rk_document_ask_picture(RkWindow *window, RkPictureFormat format) {
  g_autofree char *name =
      g_strjoin(".", rk_window_get_mode(window)->id, rk_picture_extension(format), NULL);
  rk_compat_choose_file(GTK_WINDOW(window), _("Save Board"), name, NULL, picture_chosen,
                        GINT_TO_POINTER(format));
}
