<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/reckoner_games/Reckoner">
    <file>style.css</file>
    <file>menu.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/reckoner_games/Reckoner/icons/scalable/actions">
    <file alias="rk-back-symbolic.svg">ui-icons/rk-back-symbolic.svg</file>
    <file alias="rk-balance-symbolic.svg">ui-icons/rk-balance-symbolic.svg</file>
    <file alias="rk-coach-symbolic.svg">ui-icons/rk-coach-symbolic.svg</file>
    <file alias="rk-dice-symbolic.svg">ui-icons/rk-dice-symbolic.svg</file>
    <file alias="rk-first-symbolic.svg">ui-icons/rk-first-symbolic.svg</file>
    <file alias="rk-forward-symbolic.svg">ui-icons/rk-forward-symbolic.svg</file>
    <file alias="rk-last-symbolic.svg">ui-icons/rk-last-symbolic.svg</file>
    <file alias="rk-menu-symbolic.svg">ui-icons/rk-menu-symbolic.svg</file>
    <file alias="rk-new-symbolic.svg">ui-icons/rk-new-symbolic.svg</file>
    <file alias="rk-pegs-symbolic.svg">ui-icons/rk-pegs-symbolic.svg</file>
    <file alias="rk-redo-symbolic.svg">ui-icons/rk-redo-symbolic.svg</file>
    <file alias="rk-refused-symbolic.svg">ui-icons/rk-refused-symbolic.svg</file>
    <file alias="rk-rules-symbolic.svg">ui-icons/rk-rules-symbolic.svg</file>
    <file alias="rk-undo-symbolic.svg">ui-icons/rk-undo-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/reckoner_games/Reckoner/icons/scalable/apps">
    <file alias="io.github.reckoner_games.Reckoner.svg">icons/hicolor/scalable/apps/io.github.reckoner_games.Reckoner.svg</file>
  </gresource>
</gresources>
