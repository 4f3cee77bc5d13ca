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
    <key name="high-low-level" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
        <choice value="expert"/>
      </choices>
      <default>"medium"</default>
      <summary>How many guesses High-Low allows: 25, 15, 10 or 4</summary>
    </key>

    <!-- Mastermind -->
    <key name="mastermind-length" type="i">
      <range min="3" max="6"/>
      <default>4</default>
      <summary>Places in a code</summary>
    </key>
    <key name="mastermind-symbols" type="i">
      <range min="2" max="10"/>
      <default>10</default>
      <summary>How many digits a code is made from, starting at 0</summary>
    </key>
    <key name="mastermind-repeats" type="b">
      <default>false</default>
      <summary>Whether a secret may use a digit more than once</summary>
    </key>
    <key name="mastermind-scoring" type="s">
      <choices>
        <choice value="standard"/>
        <choice value="calculator"/>
      </choices>
      <default>"standard"</default>
      <summary>How a guess is scored where the secret has no repeats</summary>
    </key>
    <key name="mastermind-limit" type="i">
      <range min="0" max="20"/>
      <default>0</default>
      <summary>The most guesses in a game, or 0 for no limit</summary>
    </key>
    <key name="mastermind-strategy" type="s">
      <choices>
        <choice value="coach"/>
        <choice value="1976"/>
        <choice value="knuth"/>
        <choice value="parts"/>
        <choice value="entropy"/>
      </choices>
      <default>"coach"</default>
      <summary>How the computer guesses</summary>
    </key>
    <key name="mastermind-name-1" type="s">
      <default>""</default>
      <summary>The name of the first of two players</summary>
    </key>
    <key name="mastermind-name-2" type="s">
      <default>""</default>
      <summary>The name of the second of two players</summary>
    </key>

  </schema>
</schemalist>
