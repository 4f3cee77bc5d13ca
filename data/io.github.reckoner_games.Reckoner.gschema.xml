<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.reckoner_games.Reckoner" path="/io/github/reckoner_games/Reckoner/">
    <key name="window-size" type="(ii)">
      <default>(1000, 680)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="mode" type="s">
      <default>"big-numbers"</default>
      <summary>The mode on show</summary>
    </key>
    <key name="high-rollers-mode" type="s">
      <default>"big-numbers"</default>
      <summary>The mode of the High Rollers tab</summary>
    </key>
    <key name="balance-mode" type="s">
      <default>"high-low"</default>
      <summary>The mode of the Balance tab</summary>
    </key>
    <key name="mastermind-mode" type="s">
      <default>"mastermind"</default>
      <summary>The mode of the Mastermind tab</summary>
    </key>
    <key name="coach" type="b">
      <default>false</default>
      <summary>Whether the coach panel is open</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>"system"</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="animations" type="b">
      <default>true</default>
      <summary>Whether things move, unless the system asks for less motion</summary>
    </key>

    <!-- High Rollers -->

    <!-- Sums and Balance -->

    <!-- Mastermind -->

  </schema>
</schemalist>
