#include "config.h"

#include "app/shell/dialogs/about.h"

#include <glib/gi18n.h>

#include "app/common/system/compat.h"

void rk_about_show(GtkWindow *parent) {
  const char *const paragraphs[] = {
      _("Three number games, and a coach that knows the best move and explains it."),
      _("The games follow Edward Shore’s calculator programs (possible sums and High Rollers, "
        "2017; balance scale and high-low, 2023) and the Mastermind program that T. Croucher and "
        "A. Smyth wrote for the Canon Canola 1614P (Parabola, 1976)."),
      _("“Mastermind” and “High Rollers” are trademarks of their owners, who have no part in "
        "Reckoner."),
      NULL,
  };
  g_autofree char *text = g_strjoinv("\n\n", (char **)paragraphs);
  g_autofree char *comments = g_markup_escape_text(text, -1);
  rk_compat_show_about(parent, "application-name", "Reckoner", "application-icon", RK_APP_ID,
                       "version", RK_VERSION, "developer-name", _("The Reckoner contributors"),
                       "license-type", GTK_LICENSE_MIT_X11, "comments", comments,
                       /* Translators: say who or what made this translation */
                       "translator-credits", _("translator-credits"), NULL);
}
