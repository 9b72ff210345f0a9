/** What the stand-in ships beside its exe, for the file check to cover. The game does not otherwise read them. */
export const dataFiles: Readonly<Record<string, string>> = {
  "Data/Tweak/Weapons.txt": "Bazooka\nGrenade\n",
  "Data/Tweak/Schemes.txt": "Standard\n",
  "Data/Maps/Island.txt": "An island, raised from the match's seed.\n",
  "Data/Language/English.txt": "Press Enter to watch a match.\n",
};
