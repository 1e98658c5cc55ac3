### Exporting and erasing a game.

ui-takeHome-title = Take it home
ui-takeHome-names = Names in the files
ui-takeHome-anonymous = Without names
ui-takeHome-anonymous-help = For sending round. Players get a number by lot; drawings, typed text and the time of day are left out.
ui-takeHome-named = With names
ui-takeHome-named-help = For yourself. It says who did what, and who has which number.
ui-takeHome-report = Download the report
ui-takeHome-report-help = Charts and replay in one file. It opens in a browser, with no internet.
ui-takeHome-workbook = Download the workbook
ui-takeHome-workbook-help = For Excel or LibreOffice: a sheet for each table, and one that explains the columns.
ui-takeHome-tables = Download the tables
ui-takeHome-tables-help = For R or Python: CSV files and every event, in a zip. They are marked as UTF-8, so Excel too reads their accents.
ui-takeHome-soFar = A game that has not ended is exported as far as it goes.
ui-takeHome-busy = Making the file…
ui-takeHome-saved = Look for { $file } in your downloads.
ui-eraseGame-title = Erase the names from this game
ui-eraseGame-what = This erases every name, portrait, signature, anthem and typed note from the game itself. Players get a number by lot, and the game can still be replayed and exported. Its room code and links change: phones and screens must join again, and an open game pauses.
ui-eraseGame-stays = Files that you have downloaded, and games forked from this one, keep their names. Street names stay too.
ui-eraseGame-understood = I understand that this cannot be undone
ui-eraseGame-do = Erase for good
ui-eraseGame-done = Names, drawings and typed text are erased.
