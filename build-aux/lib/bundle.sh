# shellcheck shell=bash
# What the Windows zip and the macOS bundle both have to carry. Source common.sh first.

# bundle_data GTK-PREFIX ICON-PREFIX DESTINATION: adds GTK's schemas, the icons that Reckoner
# names, and the toolkit's translations for the languages that Reckoner has.
bundle_data() {
  local gtk=$1/share icons=$2/share/icons share=$3/share language domain name icon

  cp "$gtk"/glib-2.0/schemas/org.gtk.gtk4.Settings.*.xml "$share/glib-2.0/schemas"
  glib-compile-schemas "$share/glib-2.0/schemas"

  for language in "$share"/locale/*/LC_MESSAGES; do
    for domain in glib20 gtk40 libadwaita; do
      name=$gtk/${language#"$share"/}/$domain.mo
      if [[ -f $name ]]; then cp "$name" "$language"; fi
    done
  done

  mkdir -p "$share/icons/Adwaita"
  cp "$icons/hicolor/index.theme" "$share/icons/hicolor"
  cp "$icons/Adwaita/index.theme" "$share/icons/Adwaita"
  grep -rhoIE '[a-z0-9-]+-symbolic' "${source_dir:?}"/{src,data} | sort -u | while read -r name; do
    (cd "$icons" && find Adwaita/ -name "$name.svg") | while read -r icon; do
      mkdir -p "$share/icons/${icon%/*}"
      cp "$icons/$icon" "$share/icons/$icon"
    done
  done
}
