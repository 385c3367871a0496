<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
 <context>
  <name>Tablekeeper</name>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{text} is not a wager. Write it like banker:100 or banker:100:95.</source>
   <translation>{text} non è una puntata. Scrivila come banco:100 o banco:100:95.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{text} must be “taken” or “left”.</source>
   <translation>{text} deve essere “taken” (ritirata) o “left” (lasciata).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>Nothing is due until the coup is complete.</source>
   <translation>Nulla è dovuto finché il colpo non è completo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>The cards are taken to have left the shoe in this order: {cards}.</source>
   <translation>Si suppone che le carte siano uscite dal sabot in quest’ordine: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>Surplus: {cards}.</source>
   <translation>In più: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{hand} is owed a card.</source>
   <translation>A {hand} spetta una carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{hand} should not hold the {cards}.</source>
   <translation>{hand} non dovrebbe avere {cards}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>The {card} belongs to {hand}.</source>
   <translation>La carta {card} spetta a {hand}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>The stake is assumed to have been taken.</source>
   <translation>Si suppone che la puntata sia stata ritirata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>The stake is assumed to have stayed.</source>
   <translation>Si suppone che la puntata sia rimasta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>No wager stands on {bet}, but {amount} was paid.</source>
   <translation>Non risulta alcuna puntata su {bet}, ma è stato pagato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>No wager stands on {bet}, but {amount} was taken.</source>
   <translation>Non risulta alcuna puntata su {bet}, ma è stato ritirato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} wins {due}, but {amount} was paid.</source>
   <translation>{bet} {stake} vince {due}, ma il croupier ha pagato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} wins {due}, but {amount} was taken.</source>
   <translation>{bet} {stake} vince {due}, ma il croupier ha ritirato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} wins {due}, but nothing was paid or taken.</source>
   <translation>{bet} {stake} vince {due}, ma nulla è stato pagato o ritirato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} loses {due}, but {amount} was paid.</source>
   <translation>{bet} {stake} perde {due}, ma il croupier ha pagato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} loses {due}, but {amount} was taken.</source>
   <translation>{bet} {stake} perde {due}, ma il croupier ha ritirato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} loses {due}, but nothing was paid or taken.</source>
   <translation>{bet} {stake} perde {due}, ma nulla è stato pagato o ritirato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} pushes, but {amount} was paid.</source>
   <translation>{bet} {stake} fa pari, ma il croupier ha pagato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/coup.py" />
   <source>{bet} {stake} pushes, but {amount} was taken.</source>
   <translation>{bet} {stake} fa pari, ma il croupier ha ritirato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>There is no wager here, so nothing is due.</source>
   <translation>Qui non c’è alcuna puntata, quindi nulla è dovuto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>The price is {odds}.</source>
   <translation>La quota è {odds}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>The stake of {stake} goes back.</source>
   <translation>La puntata di {stake} va restituita.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>By the recorded result: pay {amount}.</source>
   <translation>Secondo l’esito registrato: paga {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>By the recorded result: take {amount}.</source>
   <translation>Secondo l’esito registrato: ritira {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>By the recorded result: push.</source>
   <translation>Secondo l’esito registrato: pari.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>{amount} was paid.</source>
   <translation>Il croupier ha pagato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>{amount} was taken.</source>
   <translation>Il croupier ha ritirato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>Nothing was paid or taken.</source>
   <translation>Nulla è stato pagato o ritirato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>Each hand needs two cards.</source>
   <translation>Servono due carte per mano.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>The coup is void.</source>
   <translation>Il colpo è nullo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/incident.py" />
   <source>{hand} was owed a card, and the {card} was drawn afterwards.</source>
   <translation>A {hand} spettava una carta, e la carta {card} è stata tirata dopo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/json_output.py" />
   <source>Give the cards in shoe order, or else both hands with --player and --banker.</source>
   <translation>Indica le carte in ordine di uscita, oppure le due mani con --player e --banker.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/json_output.py" />
   <source>That is more than {most} cards. Check one coup at a time.</source>
   <translation>Sono più di {most} carte. Controlla un colpo alla volta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/shuffle.py" />
   <source>{count} cards came out in the order of a new pack: {cards}.</source>
   <translation>{count} carte sono uscite nell’ordine di un mazzo nuovo: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/shuffle.py" />
   <source>{count} cards came out as they did in shoe {shoe}: {cards}.</source>
   <translation>{count} carte sono uscite come nel sabot {shoe}: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/checks/shuffle.py" />
   <source>Check the shuffle.</source>
   <translation>Controlla la mescolata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Void coup</source>
   <translation>Colpo nullo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Amendment</source>
   <translation>Rettifica</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Misdeal</source>
   <translation>Irregolarità</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Face-up card</source>
   <translation>Carta scoperta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Accepted card</source>
   <translation>Carta accettata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Payment put right</source>
   <translation>Pagamento corretto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Write-off</source>
   <translation>Abbuono</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Change of rules</source>
   <translation>Cambio di regole</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Supervisor enrolled</source>
   <translation>Ispettore aggiunto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Supervisor removed</source>
   <translation>Ispettore rimosso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>PINs reset</source>
   <translation>PIN azzerati</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>House file</source>
   <translation>File della casa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Dispute</source>
   <translation>Contestazione</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Wrong PIN</source>
   <translation>PIN errato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Late wager</source>
   <translation>Puntata tardiva</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Cards retyped</source>
   <translation>Carte ridigitate</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Payment retyped</source>
   <translation>Pagamento ridigitato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Reason: {reason}</source>
   <translation>Motivo: {reason}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The rules {new} replaced {old} before the shoe’s first card.</source>
   <translation>Le regole {new} hanno sostituito {old} prima della prima carta del sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The {card} was face up in the shoe.</source>
   <translation>La carta {card} era scoperta nel sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The {card} was accepted, though the shoe cannot hold it.</source>
   <translation>La carta {card} è stata accettata, benché non possa essere nel sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Commission of {amount} was written off for seat {seat}.</source>
   <translation>Commissione di {amount} abbuonata al posto {seat}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The rules {rules} were chosen for the next shoe.</source>
   <translation>Per il prossimo sabot sono state scelte le regole {rules}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>{name} was given a supervisor’s PIN.</source>
   <translation>{name} ha ricevuto un PIN da ispettore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>{name} is no longer a supervisor.</source>
   <translation>{name} non è più ispettore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The house file {file} was taken in.</source>
   <translation>Il file della casa {file} è stato acquisito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>A wrong PIN was entered for {name}.</source>
   <translation>È stato inserito un PIN errato per {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>All supervisors were removed, without a PIN.</source>
   <translation>Tutti gli ispettori sono stati rimossi, senza PIN.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The wagers were restated.</source>
   <translation>Le puntate sono state rettificate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>{old} became {new}.</source>
   <translation>Da {old} a {new}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The house’s win changes by {amount}.</source>
   <translation>La vincita della casa cambia di {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>It was a typing slip: bettors were paid as the felt showed.</source>
   <translation>Era un errore di battitura: i giocatori sono stati pagati come risultava sul tappeto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>It is said never to have been dealt, so its cards are back in the shoe: {hands}.</source>
   <translation>È dichiarato mai distribuito, quindi le sue carte tornano nel sabot: {hands}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>The house’s win on it would have been {amount}.</source>
   <translation>La vincita della casa sarebbe stata {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/corrections.py" />
   <source>Seat {seat}: {bet} was first settled at {amount}, then as due.</source>
   <translation>Posto {seat}: puntata {bet} liquidata prima a {amount}, poi come dovuto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/entry.py" />
   <source>Those columns do not fit here.</source>
   <translation>Queste colonne non entrano qui.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/entry.py" />
   <source>Copy four: seat, bet, stake and paid.</source>
   <translation>Copiane quattro: posto, puntata, importo e pagato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/entry.py" />
   <source>Enter the stake.</source>
   <translation>Inserisci l’importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/hands.py" />
   <source>No more cards.</source>
   <translation>Basta carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/on_record.py" />
   <source>There is no earlier coup.</source>
   <translation>Non c’è un colpo precedente.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/on_record.py" />
   <source>No coup has been dealt at this table yet.</source>
   <translation>A questo tavolo non è ancora stato giocato alcun colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/pasting.py" />
   <source>There is nothing to paste.</source>
   <translation>Non c’è nulla da incollare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/pasting.py" />
   <source>That is too much to paste here.</source>
   <translation>È troppo per incollarlo qui.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/pasting.py" />
   <source>To check a whole spreadsheet, open it in Review.</source>
   <translation>Per controllare un intero foglio di calcolo, aprilo in Revisione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/pasting.py" />
   <source>SEAT</source>
   <translation>POSTO</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/pasting.py" />
   <source>BET</source>
   <translation>PUNTATA</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/pasting.py" />
   <source>STAKE</source>
   <translation>IMPORTO</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/wagers.py" />
   <source>Choose the bet.</source>
   <translation>Scegli la puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/wagers.py" />
   <source>No bet is called {text}. Touch one of the boxes.</source>
   <translation>Nessuna puntata si chiama {text}. Tocca una casella.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/wagers.py" />
   <source>{text} could be: {bets}.</source>
   <translation>{text} può essere: {bets}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/dispute_entry/wagers.py" />
   <source>Winnings cannot be less than nothing. For a stake that was taken, type T.</source>
   <translation>La vincita non può essere negativa. Per una puntata ritirata, digita T.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Missing card</source>
   <translation>Carta mancante</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Extra card</source>
   <translation>Carta in più</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Wrong total</source>
   <translation>Totale errato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Wrong winner</source>
   <translation>Vincitore errato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Overpaid</source>
   <translation>Pagato in più</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Underpaid</source>
   <translation>Pagato in meno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Out of limit</source>
   <translation>Fuori limite</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Commission</source>
   <translation>Commissione</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Impossible card</source>
   <translation>Carta impossibile</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Repeated run</source>
   <translation>Sequenza ripetuta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Factory order</source>
   <translation>Ordine di fabbrica</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Unreadable</source>
   <translation>Illeggibile</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Altered record</source>
   <translation>Registro alterato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>Not checked</source>
   <translation>Non controllato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>shoe {name}</source>
   <translation>sabot {name}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>coup {number}</source>
   <translation>colpo {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>row {number}</source>
   <translation>riga {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/findings.py" />
   <source>record {number}</source>
   <translation>registrazione {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{bet} was on record at {old}, and that was cleared.</source>
   <translation>{bet} era registrata a {old}, e la registrazione è stata cancellata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{bet} was on record at {old}, then at {new}.</source>
   <translation>{bet} era registrata a {old}, poi a {new}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{n} card was known.</source>
   <translation>Era nota {n} carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{n} cards were known.</source>
   <translation>Erano note {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{bet} {stake} was placed late.</source>
   <translation>La puntata {bet} {stake} è stata piazzata in ritardo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{bet} {stake} was taken off late.</source>
   <translation>La puntata {bet} {stake} è stata tolta in ritardo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{bet} was changed late, from {old} to {new}.</source>
   <translation>La puntata {bet} è stata cambiata in ritardo, da {old} a {new}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>{hands} ({result}) was taken back.</source>
   <translation>Il colpo {hands} ({result}) è stato cancellato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>The coup was entered again as {hands} ({result}).</source>
   <translation>Il colpo è stato reinserito come {hands} ({result}).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/changes.py" />
   <source>The coup was not completed again.</source>
   <translation>Il colpo non è stato completato di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/commission.py" />
   <source>Seat {seat}: commission of {amount} was collected late, after its shoe had ended.</source>
   <translation>Posto {seat}: la commissione di {amount} è stata riscossa in ritardo, dopo la fine del suo sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/commission.py" />
   <source>Seat {seat}: commission of {amount} was not collected when the shoe ended.</source>
   <translation>Posto {seat}: commissione di {amount} non riscossa a fine sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/commission.py" />
   <source>The box was cleared later, with a write-off.</source>
   <translation>La casella è stata azzerata più tardi, con un abbuono.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/commission.py" />
   <source>Seat {seat}: {amount} too much commission was collected.</source>
   <translation>Posto {seat}: commissione riscossa in eccesso per {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/coup.py" />
   <source>Seat {seat}: commission of {marked} was marked, but {due} was due.</source>
   <translation>Posto {seat}: segnata una commissione di {marked} invece di {due}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/export.py" />
   <source>{n} finding on late wagers or commission shows only in the journal.</source>
   <translation>{n} anomalia su puntate tardive o commissioni compare solo nel registro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/export.py" />
   <source>{n} findings on late wagers or commission show only in the journal.</source>
   <translation>{n} anomalie su puntate tardive o commissioni compaiono solo nel registro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>Play went on from a backup of {file} that ends at {time}.</source>
   <translation>Il gioco è ripreso da un backup di {file} che termina al {time}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>This journal was rescued from {file}, as far as {time}.</source>
   <translation>Questo registro è stato recuperato da {file}, fino al {time}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>Any later coups are missing here, and were not checked.</source>
   <translation>Gli eventuali colpi successivi qui mancano e non sono stati controllati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>{n} later record is missing here, and was not checked.</source>
   <translation>Qui manca {n} registrazione successiva, che non è stata controllata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>{n} later records are missing here. Their coups were not checked.</source>
   <translation>Qui mancano {n} registrazioni successive. I loro colpi non sono stati controllati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>Coup {number} of shoe {shoe} in {file} was left unsettled, with {cards} out and {staked} staked.</source>
   <translation>Il colpo {number} del sabot {shoe} in {file} è rimasto aperto, con {cards} sul tavolo e {staked} di puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/losses.py" />
   <source>Coup {number} of shoe {shoe} has {cards} out and is not settled, so it is not counted.</source>
   <translation>Il colpo {number} del sabot {shoe} ha {cards} sul tavolo e non è liquidato, quindi non è contato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>The shoe cannot hold this {card}. It was accepted: {reason}</source>
   <translation>La carta {card} non può essere nel sabot. È stata accettata: {reason}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>Record {number} settles other cards or wagers than were entered.</source>
   <translation>La registrazione {number} liquida carte o puntate diverse da quelle inserite.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>Record {first} cannot be read, and is left out.</source>
   <translation>La registrazione {first} è illeggibile ed è esclusa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>Records {first} to {last} cannot be read, and are left out.</source>
   <translation>Le registrazioni da {first} a {last} sono illeggibili e sono escluse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>Record {number} is not as it was written: it fails its hash.</source>
   <translation>La registrazione {number} non è come fu scritta: l’hash non corrisponde.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>Record {first} has been removed.</source>
   <translation>La registrazione {first} è stata rimossa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/journals/shoe.py" />
   <source>Records {first} to {last} have been removed.</source>
   <translation>Le registrazioni da {first} a {last} sono state rimosse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>No findings of this kind.</source>
   <translation>Nessuna anomalia di questo tipo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>No findings, but not everything could be checked.</source>
   <translation>Nessuna anomalia, ma non è stato possibile controllare tutto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>No findings in this part: {part}.</source>
   <translation>Nessuna anomalia in questa parte: {part}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>No findings in what was checked.</source>
   <translation>Nessuna anomalia in ciò che è stato controllato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>Nothing could be checked.</source>
   <translation>Non è stato possibile controllare nulla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>No findings on this coup</source>
   <translation>Nessuna anomalia in questo colpo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>Records of this shoe were altered or cannot be read, so this coup is in doubt.</source>
   <translation>Alcune registrazioni di questo sabot sono alterate o illeggibili, quindi questo colpo è in dubbio.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/assurance.py" />
   <source>No wager was checked.</source>
   <translation>Nessuna puntata è stata controllata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/browser.py" />
   <source>That shoe has no coup {number}.</source>
   <translation>Quel sabot non ha un colpo {number}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/browser.py" />
   <source>There is no shoe {name}.</source>
   <translation>Il sabot {name} non esiste.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/coup.py" />
   <source>Void</source>
   <translation>Colpo nullo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/coup.py" />
   <source>No result</source>
   <translation>Nessun esito</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/coup.py" />
   <source>{bet} was “{before}” and is now “{after}”: {change} for the bettor.</source>
   <translation>{bet} era “{before}” e ora è “{after}”: {change} per il giocatore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/coup.py" />
   <source>The commission box changes by {amount}.</source>
   <translation>La casella della commissione cambia di {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/coup.py" />
   <source>no wager</source>
   <translation>nessuna puntata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/coup.py" />
   <source>The record gives no cards.</source>
   <translation>Le carte non sono registrate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/dealer_errors.py" />
   <source>{bet} was overpaid by {amount}.</source>
   <translation>{bet}: pagati {amount} in più.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/dealer_errors.py" />
   <source>{bet} was underpaid by {amount}.</source>
   <translation>{bet}: pagati {amount} in meno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/late_wagers.py" />
   <source>{bet} {after} was entered only now.</source>
   <translation>{bet} {after} è stata inserita solo ora.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/late_wagers.py" />
   <source>{bet} {before} was taken off only now.</source>
   <translation>{bet} {before} è stata tolta solo ora.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/late_wagers.py" />
   <source>{bet} {before} became {after} only now.</source>
   <translation>{bet} {before} è diventata {after} solo ora.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/lines.py" />
   <source>Row {number}: {text}</source>
   <translation>Riga {number}: {text}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/money_owed.py" />
   <source>Bettors still owe the house {amount}.</source>
   <translation>I giocatori devono ancora {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/money_owed.py" />
   <source>The house still owes bettors {amount}.</source>
   <translation>La casa deve ancora {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/money_owed.py" />
   <source>Commission of {amount} was collected late, by {time}, from seat {seats}.</source>
   <translation>Commissione di {amount} riscossa in ritardo, entro il {time}, dal posto {seats}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/money_owed.py" />
   <source>Commission of {amount} was collected late, by {time}, from {n} seats: {seats}.</source>
   <translation>Commissione di {amount} riscossa in ritardo, entro il {time}, da {n} posti: {seats}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/remembered/recall.py" />
   <source>Coups with no date were left out.</source>
   <translation>I colpi senza data sono esclusi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/remembered/store.py" />
   <source>No findings.</source>
   <translation>Nessuna anomalia.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>Commission of {amount} is not collected.</source>
   <translation>Restano da riscuotere {amount} di commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>Commission of {amount} is to be given back.</source>
   <translation>Restano da restituire {amount} di commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} coup has a late wager that nobody has signed for.</source>
   <translation>{n} colpo ha una puntata tardiva non firmata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} coups have a late wager that nobody has signed for.</source>
   <translation>{n} colpi hanno una puntata tardiva che nessuno ha firmato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} coup is still being dealt.</source>
   <translation>{n} colpo è ancora in corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} coups are still being dealt.</source>
   <translation>{n} colpi sono ancora in corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} tray has no closing count.</source>
   <translation>{n} cassa è senza conta di chiusura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} trays have no closing count.</source>
   <translation>{n} casse sono senza conta di chiusura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} finding</source>
   <translation>{n} anomalia</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} findings</source>
   <translation>{n} anomalie</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} tray gap</source>
   <translation>{n} scarto di cassa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>{n} tray gaps</source>
   <translation>{n} scarti di cassa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>In doubt: records were altered or cannot be read</source>
   <translation>In dubbio: registrazioni alterate o illeggibili</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>Needs attention: {reasons}</source>
   <translation>Da esaminare: {reasons}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>Not fully checked</source>
   <translation>Verifica incompleta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>No findings, but something is still open</source>
   <translation>Nessuna anomalia, ma resta qualcosa in sospeso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/review/shift.py" />
   <source>In order</source>
   <translation>In regola</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/sources.py" />
   <source>{file} holds records, and is never written over. Give another name.</source>
   <translation>{file} contiene registrazioni e non viene mai sovrascritto. Indica un altro nome.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>The coup needs both hands, both totals or a winner.</source>
   <translation>Per il colpo servono le due mani, i due totali o il vincitore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>Wagers on a coup that cannot be read are left out.</source>
   <translation>Le puntate di un colpo illeggibile sono escluse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>Only one hand is given, so the cards were not checked.</source>
   <translation>C’è una sola mano, quindi le carte non sono state controllate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>With totals but no cards, only the winner could be checked.</source>
   <translation>Con i totali ma senza carte, si è controllato solo il vincitore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>With no cards or totals, the winner was taken as recorded.</source>
   <translation>Senza carte né totali, vale il vincitore registrato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>{hand} is recorded as {total}, but {cards} makes {right}.</source>
   <translation>Per {hand} è registrato {total}, ma {cards} fa {right}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>{hand} is recorded as {total}, but a total is 0 to 9.</source>
   <translation>Per {hand} è registrato {total}, ma un totale va da 0 a 9.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>The result is recorded as {recorded}, but it is {right}, {high}–{low}.</source>
   <translation>L’esito registrato è {recorded}, ma quello giusto è {right}, {high}–{low}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>Nothing is due on a coup that is owed a card, so its wagers are left out.</source>
   <translation>Nulla è dovuto su un colpo a cui manca una carta: le sue puntate sono escluse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>{bet} cannot be settled without the cards, and is left out.</source>
   <translation>La puntata {bet} non si può liquidare senza le carte ed è esclusa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>Such wagers are left out.</source>
   <translation>Queste puntate sono escluse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>A spreadsheet does not show whether the commission in the boxes was collected.</source>
   <translation>Un foglio di calcolo non mostra se le commissioni segnate sono state riscosse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/coup.py" />
   <source>Where no payment is recorded, only what was due could be worked out.</source>
   <translation>Dove il pagamento non è registrato, si è calcolato solo il dovuto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/source.py" />
   <source>No shoe is named, so cards were not counted against the decks or checked for runs.</source>
   <translation>Il sabot non è indicato, quindi non si sono contate le carte né cercate sequenze ripetute.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/sums.py" />
   <source>Together the wagers bring the bettor {due}, but the row shows {amount}.</source>
   <translation>Insieme le puntate rendono al giocatore {due}, ma la riga indica {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/sums.py" />
   <source>Together the wagers win {due}, but {amount} was paid.</source>
   <translation>Insieme le puntate vincono {due}, ma è stato pagato {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/spreadsheets/sums.py" />
   <source>The payments come to {total} for the bettor, but the row also shows {amount}.</source>
   <translation>I pagamenti danno {total} per il giocatore, ma la riga indica anche {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>These coups are simulated: they were not dealt at a table.</source>
   <translation>Questi colpi sono simulati: non sono stati giocati a un tavolo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>There are no settled coups to check.</source>
   <translation>Non ci sono colpi liquidati da controllare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>{n} tray count differs from the journal.</source>
   <translation>{n} conta della cassa non coincide con il registro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>{n} tray counts differ from the journal.</source>
   <translation>{n} conte della cassa non coincidono con il registro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>Only this part was audited: {part}.</source>
   <translation>È stata verificata solo questa parte: {part}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>The rules use more than one currency, so each has its own totals.</source>
   <translation>Le regole usano più valute, quindi ognuna ha i suoi totali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>Only the first {count} findings and corrections are listed.</source>
   <translation>Sono elencate solo le prime {count} anomalie e correzioni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/files.py" />
   <source>These were settled at example prices, not the house’s own: {bets}.</source>
   <translation>Puntate liquidate a quote di esempio, non della casa: {bets}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/filter.py" />
   <source>from {time}</source>
   <translation>da {time}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/filter.py" />
   <source>until {time}</source>
   <translation>fino a {time}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/filter.py" />
   <source>table {name}</source>
   <translation>tavolo {name}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/filter.py" />
   <source>dealt by {name}</source>
   <translation>croupier {name}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/filter.py" />
   <source>seat {seat}</source>
   <translation>posto {seat}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/filter.py" />
   <source>bet {bet}</source>
   <translation>puntata {bet}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/gathering.py" />
   <source>There is no journal that can be read in {folder}.</source>
   <translation>In {folder} non c’è alcun registro leggibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/gathering.py" />
   <source>A spreadsheet in a folder is read only if it is named. Not read: {files}.</source>
   <translation>Un foglio di calcolo in una cartella viene letto solo se è indicato per nome. Non letti: {files}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/names.py" />
   <source>The dealers are: {names}.</source>
   <translation>I croupier sono: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/names.py" />
   <source>The records name no dealer.</source>
   <translation>Le registrazioni non nominano alcun croupier.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/names.py" />
   <source>No dealer is called {name}.</source>
   <translation>Nessun croupier si chiama {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/names.py" />
   <source>The tables are: {names}.</source>
   <translation>I tavoli sono: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/names.py" />
   <source>The records name no table.</source>
   <translation>Le registrazioni non nominano alcun tavolo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/names.py" />
   <source>No table is called {name}.</source>
   <translation>Nessun tavolo si chiama {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/wording.py" />
   <source>Rules: {rules}</source>
   <translation>Regole: {rules}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/wording.py" />
   <source>Coups checked: {cards} for cards, {results} for results. Wagers checked: {wagers}. Payments checked: {payments}.</source>
   <translation>Colpi controllati: {cards} per le carte, {results} per il risultato. Puntate controllate: {wagers}. Pagamenti controllati: {payments}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/wording.py" />
   <source>Not recorded, so assumed paid as shown: {count}.</source>
   <translation>Non registrati, quindi presunti come mostrato: {count}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/wording.py" />
   <source>No findings, but nothing could be checked.</source>
   <translation>Nessuna anomalia, ma non è stato possibile controllare nulla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/wording.py" />
   <source>{n} finding: {kinds}.</source>
   <translation>{n} anomalia: {kinds}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/audit/summary/wording.py" />
   <source>{n} findings: {kinds}.</source>
   <translation>{n} anomalie: {kinds}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/backups.py" />
   <source>Records saved: {saved}. Missing between them: {lost}. Later ones may be lost too: check the last coup.</source>
   <translation>Registrazioni salvate: {saved}. Mancanti tra queste: {lost}. Potrebbero mancarne di successive: controlla l’ultimo colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/backups.py" />
   <source>{file} is damaged: {n} record was changed or follows a lost one (record {first}).</source>
   <translation>{file} è danneggiato: {n} registrazione è stata modificata o ne segue una persa (registrazione {first}).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/backups.py" />
   <source>{file} is damaged: {n} records were changed or follow lost ones (the first is record {first}).</source>
   <translation>{file} è danneggiato: {n} registrazioni sono state modificate o ne seguono altre perse (la prima è la {first}).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/backups.py" />
   <source>No record in {file} can be read.</source>
   <translation>In {file} non c’è nulla di leggibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/backups.py" />
   <source>Open a backup instead.</source>
   <translation>Apri un backup.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>The result of {bet} depends on the rank of a card given as 0: 10, J, Q or K.</source>
   <translation>L’esito di {bet} dipende da una carta inserita come 0: 10, J, Q o K.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>The result of {bet} depends on a suit that was not given.</source>
   <translation>L’esito di {bet} dipende da un seme non indicato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{text} is not a price.</source>
   <translation>{text} non è una quota.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>Write it like 8:1 or 2.5 to 1.</source>
   <translation>Scrivila come 8:1 o 5 a 2.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{text} wins nothing.</source>
   <translation>{text} non vince nulla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>9 for 1 includes the stake: it is 8 to 1.</source>
   <translation>9 per 1 comprende l’importo puntato: equivale a 8 a 1.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{text} is beyond any real price.</source>
   <translation>{text} va oltre qualsiasi quota reale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{win} to {stake}</source>
   <translation>{win} a {stake}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{odds}, less {rate}%</source>
   <translation>{odds}, meno {rate}%</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>3-card {total}</source>
   <translation>{total} di 3 carte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{total} pushes</source>
   <translation>{total} fa pari</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/bets.py" />
   <source>{total} pays {odds}</source>
   <translation>{total} paga {odds}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Winner</source>
   <translation>Vincitore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s total</source>
   <translation>Totale Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s total</source>
   <translation>Totale Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Margin</source>
   <translation>Scarto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Winning total</source>
   <translation>Totale vincente</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s cards</source>
   <translation>Carte Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s cards</source>
   <translation>Carte Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Cards in all</source>
   <translation>Carte in tutto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s natural</source>
   <translation>Naturale Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s natural</source>
   <translation>Naturale Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s two-card total</source>
   <translation>Totale di due carte del Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s pair</source>
   <translation>Coppia Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player is suited</source>
   <translation>Punto: stesso seme</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s two ranks</source>
   <translation>Le due carte del Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s third card</source>
   <translation>Terza carta del Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Player’s three of a kind</source>
   <translation>Tris del Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s two-card total</source>
   <translation>Totale di due carte del Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s pair</source>
   <translation>Coppia Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker is suited</source>
   <translation>Banco: stesso seme</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s two ranks</source>
   <translation>Le due carte del Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s third card</source>
   <translation>Terza carta del Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Banker’s three of a kind</source>
   <translation>Tris del Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/conditions.py" />
   <source>Both pair in one rank</source>
   <translation>Due coppie uguali</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/odds.py" />
   <source>Ranks and suits cannot be counted after a 0 with a suit.</source>
   <translation>Non si possono contare figure e semi dopo uno 0 con il seme.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/odds.py" />
   <source>Give its rank, or leave its suit out.</source>
   <translation>Indica il rango o togli il seme.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/odds.py" />
   <source>Fewer than six cards are left, so the next coup might not finish.</source>
   <translation>Restano meno di sei carte: il prossimo colpo potrebbe non finire.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/odds.py" />
   <source>More cards were seen than the shoe holds.</source>
   <translation>Si sono viste più carte di quante ne contiene il sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>{sum}, rounded</source>
   <translation>{sum}, arrotondato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>A push: the stake of {stake} stays with the bettor.</source>
   <translation>Pari: la puntata di {stake} resta al giocatore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>Only the maximum, {maximum}, is in play.</source>
   <translation>Gioca solo il massimo, {maximum}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>The wager loses: take {stake}.</source>
   <translation>La puntata perde: ritira {stake}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>This is an example price, not yet confirmed by the house.</source>
   <translation>È una quota di esempio, non ancora confermata dalla casa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>Commission of {rate}% is {amount}.</source>
   <translation>La commissione ({rate}%) è {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>It rounds to {amount}.</source>
   <translation>Si arrotonda a {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>Mark {amount} in the commission box.</source>
   <translation>Segna {amount} nella casella della commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>The payment rounds to {amount}.</source>
   <translation>Il pagamento si arrotonda a {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/betting/settlement.py" />
   <source>Pay {amount}; the stake stays.</source>
   <translation>Paga {amount}; la puntata resta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/__init__.py" />
   <source>Reading cards needs OpenCV, which is not installed.</source>
   <translation>Per leggere le carte serve OpenCV, che non è installato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/__init__.py" />
   <source>In Tablekeeper’s folder, run: {command}</source>
   <translation>Nella cartella di Tablekeeper esegui: {command}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/pictures.py" />
   <source>There is no file {file}.</source>
   <translation>Il file {file} non esiste.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/pictures.py" />
   <source>{file} is too large a picture.</source>
   <translation>{file} è un’immagine troppo grande.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/pictures.py" />
   <source>Save it with at most {most} megapixels.</source>
   <translation>Salvala con al massimo {most} megapixel.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/pictures.py" />
   <source>{file} is not a picture, or it is damaged.</source>
   <translation>{file} non è un’immagine, oppure è danneggiato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/pictures.py" />
   <source>JPEG, PNG, WebP, BMP and TIFF can be read.</source>
   <translation>Si possono leggere JPEG, PNG, WebP, BMP e TIFF.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sight.py" />
   <source>Too dark. Put more light on the felt.</source>
   <translation>Troppo buio. Illumina di più il tappeto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sight.py" />
   <source>Too far. Bring the camera closer, so that the cards look larger.</source>
   <translation>Troppo lontano. Avvicina la telecamera, perché le carte appaiano più grandi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sight.py" />
   <source>Glare. Move the lamp, or tilt the camera, so that the cards do not shine.</source>
   <translation>Riflessi. Sposta la lampada o inclina la telecamera, perché le carte non brillino.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sight.py" />
   <source>Blurred. Focus the camera, steady it, or wipe its lens.</source>
   <translation>Sfocato. Metti a fuoco la telecamera, tienila ferma o pulisci l’obiettivo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>No camera was found.</source>
   <translation>Nessuna telecamera trovata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>Plug one in.</source>
   <translation>Collegane una.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>The camera {name} was not found.</source>
   <translation>La telecamera {name} non è stata trovata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>Check its cable.</source>
   <translation>Controlla il cavo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>The picture from {name} has frozen.</source>
   <translation>L’immagine di {name} si è bloccata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>Uncover the camera, or unplug it and plug it in again.</source>
   <translation>Scopri la telecamera, oppure scollegala e ricollegala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>The camera {name} was unplugged.</source>
   <translation>La telecamera {name} è stata scollegata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>This user may not use the camera {name}.</source>
   <translation>Questo utente non può usare la telecamera {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>Ask for access to it.</source>
   <translation>Chiedi di potervi accedere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>The camera {name} is busy.</source>
   <translation>La telecamera {name} è occupata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>Close the program that is using it, and check that the computer’s privacy settings allow cameras.</source>
   <translation>Chiudi il programma che la usa e controlla che le impostazioni della privacy consentano le telecamere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/sources.py" />
   <source>{file} is not a film that can be played.</source>
   <translation>{file} non è un filmato riproducibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/camera/watching.py" />
   <source>The film has ended.</source>
   <translation>Il filmato è finito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/dealers.py" />
   <source>Type the dealer’s name. To start the list again, delete that file.</source>
   <translation>Digita il nome del croupier. Per ricominciare l’elenco, elimina quel file.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/dealers.py" />
   <source>The list of dealers, {file}, cannot be read.</source>
   <translation>L’elenco dei croupier, {file}, non è leggibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/dealers.py" />
   <source>{file} was written by a newer Tablekeeper.</source>
   <translation>{file} è stato scritto da un Tablekeeper più recente.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/amounts.py" />
   <source>Type the amount first, or build it from chips.</source>
   <translation>Prima scrivi l’importo, o componilo con i gettoni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/bet_line.py" />
   <source>Seat {seat} has no wagers to take off.</source>
   <translation>Il posto {seat} non ha puntate da togliere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/cards.py" />
   <source>There is room for {most} cards here.</source>
   <translation>Qui c’è posto per {most} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/draft.py" />
   <source>Give the stake for {bet} at seat {seat}.</source>
   <translation>Indica l’importo per {bet} al posto {seat}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/table_entry.py" />
   <source>This coup is settled.</source>
   <translation>Questo colpo è liquidato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/table_entry.py" />
   <source>To change it, amend it.</source>
   <translation>Per cambiarlo, rettificalo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/table_entry.py" />
   <source>There is no card to correct.</source>
   <translation>Non c’è nessuna carta da correggere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/table_entry.py" />
   <source>Enter a card first, then its suit.</source>
   <translation>Inserisci prima la carta, poi il seme.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/wager_entry.py" />
   <source>No more bets: the first card is out.</source>
   <translation>Rien ne va plus: la prima carta è uscita.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/wager_entry.py" />
   <source>The table is taking bets.</source>
   <translation>Il tavolo sta prendendo le puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/wager_entry.py" />
   <source>Finish them first, or press Esc to drop them.</source>
   <translation>Prima completale, o premi Esc per scartarle.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/wager_entry.py" />
   <source>That stake is not placed yet.</source>
   <translation>Quell’importo non è ancora piazzato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/wager_entry.py" />
   <source>Touch its box, or erase it.</source>
   <translation>Tocca la sua casella, o cancellalo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/wager_entry.py" />
   <source>There is no change of wagers to undo.</source>
   <translation>Non c’è nessuna modifica alle puntate da annullare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/entry/walk.py" />
   <source>Which hand is seat {seat} on?</source>
   <translation>Su quale mano punta il posto {seat}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>{file} already exists.</source>
   <translation>{file} esiste già.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>Choose a new name: a record is never overwritten.</source>
   <translation>Scegli un nuovo nome: un registro non si sovrascrive mai.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>The disk holding {file} is full.</source>
   <translation>Il disco che contiene {file} è pieno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>Make room, then try again.</source>
   <translation>Libera spazio e riprova.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>{file} could not be written whole.</source>
   <translation>Impossibile scrivere {file} per intero.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>Is the disk full?</source>
   <translation>Il disco è pieno?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>{file} cannot be written: {cause}.</source>
   <translation>Impossibile scrivere {file}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>{file} is read-only.</source>
   <translation>{file} è di sola lettura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>Choose another name.</source>
   <translation>Scegli un altro nome.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>{file} is open in another program, such as Excel, or you may not replace it.</source>
   <translation>{file} è aperto in un altro programma, come Excel, oppure non hai il permesso di sostituirlo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/files.py" />
   <source>Close it there and try again, or choose another name.</source>
   <translation>Chiudilo in quel programma e riprova, oppure scegli un altro nome.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>zero</source>
   <translation>zero</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>one</source>
   <translation>uno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>two</source>
   <translation>due</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>three</source>
   <translation>tre</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>four</source>
   <translation>quattro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>five</source>
   <translation>cinque</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>six</source>
   <translation>sei</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>seven</source>
   <translation>sette</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>eight</source>
   <translation>otto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>nine</source>
   <translation>nove</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Player</source>
   <translation>Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Banker</source>
   <translation>Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Tie</source>
   <translation>Égalité</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>No more bets.</source>
   <translation>Rien ne va plus.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{hand} shows {total}.</source>
   <translation>{hand} fa {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{hand} has {total}.</source>
   <translation>{hand} ha {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Card for {hand}.</source>
   <translation>Carta per {hand}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{hand} stands.</source>
   <translation>{hand} sta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{hand}, {total} over {other}.</source>
   <translation>Vince {hand}, {total} a {other}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{hand}, {total} all.</source>
   <translation>{hand} a {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Natural {total}.</source>
   <translation>Naturale, {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Both hands have a natural, so no card is drawn.</source>
   <translation>Entrambe le mani hanno un naturale: nessuno tira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{hand} has a natural {total}, so no card is drawn.</source>
   <translation>{hand} ha {total} naturale: nessuno tira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{player} has {total}, and draws on 0 to 5.</source>
   <translation>{player} ha {total}, e da 0 a 5 tira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{player} drew on {total}.</source>
   <translation>{player} ha tirato con {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{player} stands on {total}.</source>
   <translation>{player} sta con {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Cards are turned over in the order {player}, {player}, {banker}, {banker}.</source>
   <translation>Le carte si scoprono nell’ordine {player}, {player}, {banker}, {banker}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>Cards leave the shoe in the order {player}, {banker}, {player}, {banker}.</source>
   <translation>Le carte escono dal sabot nell’ordine {player}, {banker}, {player}, {banker}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{banker} draws on {total}: when {player} stands, {banker} draws on 0 to 5.</source>
   <translation>{banker} tira con {total}: se {player} sta, {banker} tira da 0 a 5.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{banker} stands on {total}: when {player} stands, {banker} stands on 6 and 7.</source>
   <translation>{banker} sta con {total}: se {player} sta, {banker} sta con 6 e 7.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{banker} draws on {total} against any card.</source>
   <translation>{banker} tira con {total} contro qualsiasi carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{banker} always stands on {total}.</source>
   <translation>{banker} sta sempre con {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{banker} has {total}, and draws unless {player}’s third card counts {value}.</source>
   <translation>{banker} ha {total} e tira, a meno che la terza carta di {player} valga {value}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{low} or {high}</source>
   <translation>{low} o {high}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{low} to {high}</source>
   <translation>{low}–{high}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>{banker} has {total}, and draws if {player}’s third card counts {values}.</source>
   <translation>{banker} ha {total} e tira se la terza carta di {player} vale {values}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>It counts {third}, so {banker} draws.</source>
   <translation>Vale {third}, quindi {banker} tira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/calls.py" />
   <source>It counts {third}, so {banker} stands.</source>
   <translation>Vale {third}, quindi {banker} sta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/cards.py" />
   <source>{text} is not a card.</source>
   <translation>{text} non è una carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/cards.py" />
   <source>Write A, 2 to 10, J, Q or K, with a suit if you like: Kh.</source>
   <translation>Scrivi A, da 2 a 10, J, Q o K, se vuoi con il seme: Kh.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Card {number} belongs to the coup.</source>
   <translation>La carta n. {number} fa parte del colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Turn it over and enter it.</source>
   <translation>Scoprila e inseriscila.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>{hand} wins {high}–{low}</source>
   <translation>{hand} vince {high}–{low}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Stakes go back, the roads get no mark and the cards stay out.</source>
   <translation>Le puntate si restituiscono, i tabelloni non si segnano e le carte restano fuori.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>an unseen card</source>
   <translation>una carta non vista</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>The order of the cards is not known.</source>
   <translation>L’ordine delle carte non è noto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>The house does not restore a coup at this stage.</source>
   <translation>A questo punto la casa non ricostruisce il colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>A card is owed and the shoe has none.</source>
   <translation>Serve una carta e il sabot è vuoto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Play it.</source>
   <translation>Giocala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Hold it over to start the next coup.</source>
   <translation>Tienila per aprire il prossimo colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Start a free hand with it: no wagers on the next coup.</source>
   <translation>Aprici un colpo a vuoto: il prossimo è senza puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Burn it and {n} more card.</source>
   <translation>Bruciala con {n} altra carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Burn it and {n} more cards.</source>
   <translation>Bruciala con altre {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/misdeal.py" />
   <source>Burn it.</source>
   <translation>Bruciala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/shoe.py" />
   <source>All {count} cards of this shoe are already out.</source>
   <translation>Tutte le {count} carte di questo sabot sono già uscite.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/shoe.py" />
   <source>{n} deck holds only {most} × {card}, and all have been seen.</source>
   <translation>{n} mazzo contiene solo {most} × {card}, e sono già uscite tutte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/game/shoe.py" />
   <source>{n} decks hold only {most} × {card}, and all have been seen.</source>
   <translation>{n} mazzi contengono solo {most} × {card}, e sono già uscite tutte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/history.py" />
   <source>This journal has no finished shoe {number}.</source>
   <translation>Questo registro non ha un sabot {number} concluso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/history.py" />
   <source>Shoe {number} is damaged, so it cannot be changed.</source>
   <translation>Il sabot {number} è danneggiato, quindi non si può modificare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/available_rules.py" />
   <source>Other rules are already called {name}. Choose another name.</source>
   <translation>Esistono già regole chiamate {name}. Scegli un altro nome.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/available_rules.py" />
   <source>{file} cannot be deleted: {cause}.</source>
   <translation>Impossibile eliminare {file}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/bet_input.py" />
   <source>There is no seat {seat}.</source>
   <translation>Il posto {seat} non esiste.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/bet_input.py" />
   <source>There is no bet {bet}.</source>
   <translation>La puntata {bet} non esiste.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/bet_input.py" />
   <source>Type the seat, the bet and the stake, like 3 banker 100.</source>
   <translation>Scrivi posto, puntata e importo, come 3 banco 100.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/chip_words.py" />
   <source>chips: {chips}</source>
   <translation>gettoni: {chips}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>It belongs inside “when”.</source>
   <translation>Va dentro “when”.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>It belongs at the top of the file, above the first [section].</source>
   <translation>Va in cima al file, prima di ogni [sezione].</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>It belongs at {place}.</source>
   <translation>Va in {place}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>Write it without quotes or decimals.</source>
   <translation>Scrivilo senza virgolette né decimali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>{text} is not one of the choices.</source>
   <translation>{text} non è tra le scelte possibili.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>This must be a table of keys and values, not {text}.</source>
   <translation>Qui serve una tabella di chiavi e valori, non {text}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>Unknown key.</source>
   <translation>Chiave sconosciuta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>{text} is not a format. Write format = {now}.</source>
   <translation>{text} non è un formato. Scrivi format = {now}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>Format {text} needs a newer Tablekeeper.</source>
   <translation>Il formato {text} richiede un Tablekeeper più recente.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>A layout has 1 to {most} bets. Add some, or extend “standard”.</source>
   <translation>Un tappeto ha da 1 a {most} puntate. Aggiungine, o estendi “standard”.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>A bet’s id is small letters, digits and _, starting with a letter.</source>
   <translation>L’id di una puntata ha minuscole, cifre e _, e inizia con una lettera.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>The minimum is above the maximum.</source>
   <translation>Il minimo supera il massimo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>A bet needs a list of 1 to {most} pay lines.</source>
   <translation>Una puntata richiede da 1 a {most} righe di pagamento.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>A pay line needs “when”.</source>
   <translation>Una riga di pagamento richiede “when”.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>Write two of A, 2 to 10, J, Q and K together in quotes, like "KQ".</source>
   <translation>Scrivi insieme, tra virgolette, due fra A, da 2 a 10, J, Q e K, come "KQ".</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>{text} is not two ranks.</source>
   <translation>{text} non indica due carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>A pay line needs either “pays”, or a “result” of “push” or “lose”.</source>
   <translation>Una riga di pagamento richiede “pays”, oppure un “result” che sia “push” o “lose”.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/document.py" />
   <source>Enter a price, like 8 to 1.</source>
   <translation>Inserisci una quota, come 8 a 1.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>Name of the rules</source>
   <translation>Nome delle regole</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>{bet}, line {number}</source>
   <translation>{bet}, riga {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>Give the bet a name.</source>
   <translation>Dai un nome alla puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>A bet is already called {name}.</source>
   <translation>C’è già una puntata chiamata {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>A layout holds at most {most} bets.</source>
   <translation>Un tappeto ha al massimo {most} puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>The unsaved changes to the rules are lost, because {file} is damaged.</source>
   <translation>Le modifiche non salvate alle regole sono perse, perché {file} è danneggiato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/draft.py" />
   <source>{name} copy</source>
   <translation>{name} (copia)</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/limits.py" />
   <source>{bet} {stake} is under the minimum of {limit}.</source>
   <translation>{bet} {stake} è sotto il minimo di {limit}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/limits.py" />
   <source>{bet} {stake} is over the maximum of {limit}.</source>
   <translation>{bet} {stake} è sopra il massimo di {limit}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/limits.py" />
   <source>{bet} {stake} is a side bet with no main bet.</source>
   <translation>{bet} {stake} è una puntata laterale senza la principale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/limits.py" />
   <source>{bet} {stake} is on both hands at once.</source>
   <translation>{bet} {stake} è su entrambe le mani insieme.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/limits.py" />
   <source>The two hands’ stakes differ by {gap}; the limit is {limit}.</source>
   <translation>Le puntate sulle due mani differiscono di {gap}; il limite è {limit}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/loading.py" />
   <source>Several saved rules have this name. Give the file: {files}</source>
   <translation>Più regole salvate hanno questo nome. Indica il file: {files}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/loading.py" />
   <source>Did you mean {word}?</source>
   <translation>Intendevi {word}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/loading.py" />
   <source>No rules have this name, and it is not a file.</source>
   <translation>Non ci sono regole con questo nome, e non è un file.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/loading.py" />
   <source>These files extend one another in a loop, or too deeply: {files}</source>
   <translation>Questi file si estendono a vicenda, o su troppi livelli: {files}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/loading.py" />
   <source>{text} must be text, in quotes.</source>
   <translation>{text} deve essere un testo, tra virgolette.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/merging.py" />
   <source>{text} must be true or false, without quotes.</source>
   <translation>{text} deve essere true o false, senza virgolette.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/merging.py" />
   <source>There is no such bet to remove.</source>
   <translation>La puntata da rimuovere non esiste.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/odds_json.py" />
   <source>Decks: {problem}</source>
   <translation>Mazzi: {problem}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/offers.py" />
   <source>Dragon Bonus</source>
   <translation>Dragon Bonus</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/offers.py" />
   <source>Royal Match</source>
   <translation>Royal Match</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/offers.py" />
   <source>Three of a kind</source>
   <translation>Tris</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>pay {amount}</source>
   <translation>paga {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>take {amount}</source>
   <translation>ritira {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>push</source>
   <translation>pari</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>paid {amount}</source>
   <translation>ha pagato {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>took {amount}</source>
   <translation>ha ritirato {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>left alone</source>
   <translation>lasciata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>{amount} over</source>
   <translation>{amount} in più</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>{amount} short</source>
   <translation>{amount} in meno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>none</source>
   <translation>nessuna</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>The bettor owes the house {amount}.</source>
   <translation>Il giocatore deve alla casa {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/payment_words.py" />
   <source>The house owes the bettor {amount}.</source>
   <translation>La casa deve al giocatore {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is a mixed pair: one red, one black.</source>
   <translation>{cards} di {hand} è una coppia mista: una rossa e una nera.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is a coloured pair: two suits of one colour.</source>
   <translation>{cards} di {hand} è una coppia di colore: due semi dello stesso colore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is a perfect pair: one suit.</source>
   <translation>{cards} di {hand} è una coppia perfetta: lo stesso seme.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} wins by {margin}: {high} over {low}.</source>
   <translation>{hand} vince di {margin}: {high} a {low}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} has a natural.</source>
   <translation>{hand} ha un naturale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} has no natural.</source>
   <translation>{hand} non ha un naturale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} has {count} cards.</source>
   <translation>{hand} ha {count} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>There are {count} cards in all.</source>
   <translation>Le carte sono {count} in tutto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s first two cards make {total}.</source>
   <translation>Le prime due carte di {hand} fanno {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} has no third card.</source>
   <translation>{hand} non ha la terza carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is three of a kind.</source>
   <translation>{cards} di {hand} è un tris.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is not three of a kind.</source>
   <translation>{cards} di {hand} non è un tris.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s third card counts {value}.</source>
   <translation>La terza carta di {hand} vale {value}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is a pair.</source>
   <translation>{cards} di {hand} è una coppia.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is not a pair.</source>
   <translation>{cards} di {hand} non è una coppia.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} starts with {cards}.</source>
   <translation>{hand} parte con {cards}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand}’s {cards} is not a pair: both count 0, but the ranks differ.</source>
   <translation>{cards} di {hand} non è una coppia: valgono entrambe 0, ma sono carte diverse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} starts with {cards}, in one suit.</source>
   <translation>{hand} parte con {cards}, dello stesso seme.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/reasons.py" />
   <source>{hand} starts with {cards}, in two suits.</source>
   <translation>{hand} parte con {cards}, di semi diversi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/rules.py" />
   <source>{n} deck</source>
   <translation>{n} mazzo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/rules.py" />
   <source>{n} decks</source>
   <translation>{n} mazzi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/rules.py" />
   <source>{bet} is not a bet under the rules {rules}.</source>
   <translation>{bet} non è una puntata delle regole {rules}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Up</source>
   <translation>Per eccesso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Down</source>
   <translation>Per difetto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>To the nearest</source>
   <translation>Al più vicino</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>As they leave the shoe (P B P B)</source>
   <translation>Come escono dal sabot (P B P B)</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>As they are turned over (P P B B)</source>
   <translation>Come si scoprono (P P B B)</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>None</source>
   <translation>Niente</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Turn one card and burn that many more</source>
   <translation>Scopri una carta e bruciane quante ne indica</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>As many cards as there are decks</source>
   <translation>Tante carte quanti sono i mazzi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Finish the coup and stop</source>
   <translation>Finisci il colpo e chiudi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Finish the coup and deal one more</source>
   <translation>Finisci il colpo e giocane un altro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Deducted at once</source>
   <translation>Trattenuta subito</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Marked in the boxes</source>
   <translation>Segnata nelle caselle</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Wins or loses in full</source>
   <translation>Vince o perde per intero</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Wins or loses up to the maximum</source>
   <translation>Vince o perde fino al massimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Whenever the order is known</source>
   <translation>Ogni volta che l’ordine è noto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Only before money has moved</source>
   <translation>Solo prima di muovere i gettoni</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Never: void the coup</source>
   <translation>Mai: il colpo è nullo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Burn it</source>
   <translation>Si brucia</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Burn it and as many more as its value</source>
   <translation>Si brucia, più tante carte quanto vale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>It starts the next coup</source>
   <translation>Apre il colpo successivo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>It starts a free hand</source>
   <translation>Apre un colpo a vuoto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Play it</source>
   <translation>Si gioca</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Accept it with a reason, or void the coup</source>
   <translation>Si accetta con un motivo, o il colpo è nullo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Void the coup</source>
   <translation>Dichiara nullo il colpo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Take all losers, then pay</source>
   <translation>Ritira tutte le perdenti, poi paga</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Pay all winners, then take</source>
   <translation>Paga tutte le vincenti, poi ritira</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Take and pay one seat at a time</source>
   <translation>Ritira e paga un posto alla volta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>The dealer’s right</source>
   <translation>La destra del croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>The dealer’s left</source>
   <translation>La sinistra del croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>The smallest unit</source>
   <translation>L’unità più piccola</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Decks</source>
   <translation>Mazzi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Decimal places</source>
   <translation>Cifre decimali</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Seats, from the dealer’s right</source>
   <translation>Posti, dalla destra del croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Bettors per seat</source>
   <translation>Giocatori per posto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Cards are entered</source>
   <translation>Le carte si inseriscono</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Wagers are entered after the cards</source>
   <translation>Le puntate si inseriscono dopo le carte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Burn at the start</source>
   <translation>Bruciatura iniziale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>The burn is required</source>
   <translation>Bruciatura obbligatoria</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Cards behind the cut card</source>
   <translation>Carte dietro la carta di taglio</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>After the cut card</source>
   <translation>Dopo la carta di taglio</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Currency sign</source>
   <translation>Simbolo della valuta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Chips and coins</source>
   <translation>Gettoni e monete</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Round payments to</source>
   <translation>Arrotonda i pagamenti a</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Payments round</source>
   <translation>Pagamenti arrotondati</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Commission is</source>
   <translation>La commissione è</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Round commission to</source>
   <translation>Arrotonda la commissione a</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Commission rounds</source>
   <translation>Commissione arrotondata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Working order</source>
   <translation>Ordine di lavoro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Taking starts from</source>
   <translation>Si ritira partendo da</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Paying starts from</source>
   <translation>Si paga partendo da</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Differential</source>
   <translation>Differenziale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A side bet needs a main bet</source>
   <translation>Laterali solo con la principale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A bettor may back both hands</source>
   <translation>Si può puntare su entrambe le mani</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A wager over the maximum</source>
   <translation>Una puntata oltre il massimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Restore a misdealt coup</source>
   <translation>Ricostruisci un colpo irregolare</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Surplus card, unseen</source>
   <translation>Carta in più, non vista</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Surplus card, seen</source>
   <translation>Carta in più, vista</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Card face up in the shoe</source>
   <translation>Carta scoperta nel sabot</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Card that the shoe cannot hold</source>
   <translation>Carta estranea al sabot</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Name of Player</source>
   <translation>Nome di Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Name of Banker</source>
   <translation>Nome di Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Name of a tie</source>
   <translation>Nome dell’Égalité</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Before the first card</source>
   <translation>Prima della prima carta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A hand draws</source>
   <translation>Una mano tira</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A hand stands</source>
   <translation>Una mano sta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A natural</source>
   <translation>Un naturale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>A hand wins</source>
   <translation>Una mano vince</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>The hands tie</source>
   <translation>Le mani sono pari</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Table</source>
   <translation>Tavolo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Shoe</source>
   <translation>Sabot</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Limits</source>
   <translation>Limiti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Money</source>
   <translation>Denaro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Taking and paying</source>
   <translation>Ritiri e pagamenti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Misdeals</source>
   <translation>Irregolarità</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Names</source>
   <translation>Nomi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Calls</source>
   <translation>Annunci</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Label</source>
   <translation>Nome</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Group</source>
   <translation>Gruppo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Minimum</source>
   <translation>Minimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>Maximum</source>
   <translation>Massimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/settings.py" />
   <source>The price is an example</source>
   <translation>La quota è un esempio</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>It is not a plain text file. Save it as text, in UTF-8.</source>
   <translation>Non è un file di testo semplice. Salvalo come testo, in UTF-8.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>It holds a value or a key far beyond any real house rules.</source>
   <translation>Contiene un valore o una chiave ben oltre qualsiasi regola reale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>Its end is cut off. If nothing is missing, add the line {line}.</source>
   <translation>La parte finale è troncata. Se non manca nulla, aggiungi la riga {line}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>It cannot be read: {cause}.</source>
   <translation>Impossibile leggerlo: {cause}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>A rules file is at most {size} KB.</source>
   <translation>Un file di regole è al massimo di {size} KB.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>line {number}</source>
   <translation>riga {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>This is given twice. Keep one.</source>
   <translation>Compare due volte. Tienine una.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>Use plain quotes, "like these".</source>
   <translation>Usa le virgolette dritte, "come queste".</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>Write true or false, in small letters.</source>
   <translation>Scrivi true o false, in minuscolo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>Write a number with no commas, like 10000 or 2.5.</source>
   <translation>Scrivi un numero senza virgole, come 10000 o 2.5.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>A quote is not closed.</source>
   <translation>Le virgolette non sono chiuse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>Put words, prices and percentages in quotes, like "8:1".</source>
   <translation>Metti parole, quote e percentuali tra virgolette, come "8:1".</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>A comma or a closing bracket is missing, here or just before.</source>
   <translation>Manca una virgola o una parentesi di chiusura, qui o poco prima.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>Write key = value, or [section].</source>
   <translation>Scrivi chiave = valore, oppure [sezione].</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/toml_text.py" />
   <source>{text} cannot be read. {fix}</source>
   <translation>Impossibile leggere {text}. {fix}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} must be a whole number from {low} to {high}.</source>
   <translation>{text} deve essere un numero intero da {low} a {high}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>This must not be empty.</source>
   <translation>Non può essere vuoto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>This must be plain text of at most {most} characters.</source>
   <translation>Serve un testo semplice di {most} caratteri al massimo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} cannot be filled in here.</source>
   <translation>{text} non si può usare qui.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} is not an amount.</source>
   <translation>{text} non è un importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>Enter an amount.</source>
   <translation>Inserisci un importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} must be more than nothing.</source>
   <translation>{text} deve essere maggiore di zero.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>Write {text} as a percentage, like “5%”.</source>
   <translation>Scrivi {text} come percentuale, per esempio “5%”.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} must be at least 0% and under 100%.</source>
   <translation>{text} deve essere almeno 0% e meno di 100%.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} has too many decimals.</source>
   <translation>{text} ha troppi decimali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>A table has 1 to {most} seats.</source>
   <translation>Un tavolo ha da 1 a {most} posti.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>The seat {text} must be 1 to 3 letters or digits.</source>
   <translation>Il posto {text} deve avere da 1 a 3 lettere o cifre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} would name two places at the table.</source>
   <translation>{text} indicherebbe due posti del tavolo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>List 1 to {most} chips, like [1, 5, 25].</source>
   <translation>Elenca da 1 a {most} gettoni, come [1, 5, 25].</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>Two chips have the same value.</source>
   <translation>Due gettoni hanno lo stesso valore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/value_kinds.py" />
   <source>{text} is not a chip colour.</source>
   <translation>{text} non è un colore di gettone.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>{bet} favours the bettor: on average the house loses {share} of each stake. Check its prices.</source>
   <translation>{bet} favorisce il giocatore: in media la casa perde {share} di ogni puntata. Controlla le quote.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>{bet}, line {number}: {win} to {stake} pays less than the stake, and looks written backwards. Did you mean {stake} to {win}?</source>
   <translation>{bet}, riga {number}: {win} a {stake} paga meno dell’importo puntato e sembra scritto al contrario. Intendevi {stake} a {win}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>{bet}, line {number} can never match: the lines above take all its coups. Move it up.</source>
   <translation>{bet}, riga {number} non vale mai: le righe sopra prendono tutti i suoi colpi. Spostala su.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>{bet}, line {number} can never match: no coup ends that way.</source>
   <translation>{bet}, riga {number} non vale mai: nessun colpo finisce così.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>{bet} can never win: no line pays.</source>
   <translation>{bet} non può mai vincere: nessuna riga paga.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>{bet}: a winning stake of {stake} needs {amount}, which the chips cannot make. Add a smaller coin, or set a rounding step.</source>
   <translation>{bet}: una puntata vincente di {stake} richiede {amount}, che i gettoni non compongono. Aggiungi una moneta più piccola o un arrotondamento.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>Two bets are called {name}. Give one another label.</source>
   <translation>Due puntate si chiamano {name}. Rinominane una.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/warnings.py" />
   <source>The cut card is {count} cards from the end, which is the whole shoe.</source>
   <translation>La carta di taglio è a {count} carte dalla fine, cioè tutto il sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Mixed</source>
   <translation>Mista</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Coloured</source>
   <translation>Di colore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Perfect</source>
   <translation>Perfetta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has {values}</source>
   <translation>{hand} ha {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has {values} cards</source>
   <translation>{hand} ha {values} carte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand}’s first two cards make {values}</source>
   <translation>le prime due carte di {hand} fanno {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand}’s third card is worth {values}</source>
   <translation>la terza carta di {hand} vale {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>a margin of {values}</source>
   <translation>scarto di {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>either hand wins on {values}</source>
   <translation>una mano vince con {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{values} cards in all</source>
   <translation>{values} carte in tutto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has a natural</source>
   <translation>{hand} ha un naturale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has no natural</source>
   <translation>{hand} non ha un naturale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has a pair</source>
   <translation>{hand} ha una coppia</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has no pair</source>
   <translation>{hand} non ha una coppia</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has a mixed pair</source>
   <translation>{hand} ha una coppia mista</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has a coloured pair</source>
   <translation>{hand} ha una coppia di colore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has a perfect pair</source>
   <translation>{hand} ha una coppia perfetta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand}’s first two cards are suited</source>
   <translation>le prime due carte di {hand} sono dello stesso seme</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand}’s first two cards are not suited</source>
   <translation>le prime due carte di {hand} sono di semi diversi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has three of a kind</source>
   <translation>{hand} ha un tris</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} has no three of a kind</source>
   <translation>{hand} non ha un tris</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>both hands pair in one rank</source>
   <translation>le mani hanno due coppie uguali</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>the hands do not pair in one rank</source>
   <translation>le mani non hanno due coppie uguali</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Commission is rounded up to a multiple of {step}.</source>
   <translation>La commissione si arrotonda per eccesso a un multiplo di {step}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Commission is rounded down to a multiple of {step}.</source>
   <translation>La commissione si arrotonda per difetto a un multiplo di {step}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Commission is rounded to the nearest multiple of {step}.</source>
   <translation>La commissione si arrotonda al multiplo di {step} più vicino.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Payments are rounded up to a multiple of {step}.</source>
   <translation>I pagamenti si arrotondano per eccesso a un multiplo di {step}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Payments are rounded down to a multiple of {step}.</source>
   <translation>I pagamenti si arrotondano per difetto a un multiplo di {step}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Payments are rounded to the nearest multiple of {step}.</source>
   <translation>I pagamenti si arrotondano al multiplo di {step} più vicino.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>loses</source>
   <translation>perde</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Yes</source>
   <translation>Sì</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>Any coup</source>
   <translation>Qualsiasi colpo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{tie} on {values}</source>
   <translation>{tie} a {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} wins on {values} with {cards} cards</source>
   <translation>{hand} vince con {values} di {cards} carte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} wins on {values}</source>
   <translation>{hand} vince con {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} wins by {values}</source>
   <translation>{hand} vince di {values}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} wins with a natural</source>
   <translation>{hand} vince con un naturale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} wins</source>
   <translation>{hand} vince</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} starts with suited {ranks}</source>
   <translation>{hand} inizia con {ranks} dello stesso seme</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{hand} starts with {ranks}</source>
   <translation>{hand} inizia con {ranks}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house/wording.py" />
   <source>{some} or {last}</source>
   <translation>{some} o {last}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/contents.py" />
   <source>The name of a house file ends in .house, and {file} does not.</source>
   <translation>Il nome di un file della casa finisce in .house, e {file} no.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/contents.py" />
   <source>{file} is damaged, or was changed by hand.</source>
   <translation>{file} è danneggiato o è stato modificato a mano.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/contents.py" />
   <source>Save a new house file.</source>
   <translation>Salva un nuovo file della casa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/contents.py" />
   <source>{file} is not a house file.</source>
   <translation>{file} non è un file della casa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/contents.py" />
   <source>Update this one to open it.</source>
   <translation>Aggiorna questo per aprirlo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/contents.py" />
   <source>{file} cannot be used: {cause}.</source>
   <translation>Impossibile usare {file}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} dealer</source>
   <translation>{n} croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} dealers</source>
   <translation>{n} croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} supervisor</source>
   <translation>{n} ispettore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} supervisors</source>
   <translation>{n} ispettori</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} trainee</source>
   <translation>{n} allievo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} trainees</source>
   <translation>{n} allievi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} test paper</source>
   <translation>{n} prova d’esame</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/making.py" />
   <source>{n} test papers</source>
   <translation>{n} prove d’esame</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>{name} here is from now on the same person as in the file.</source>
   <translation>D’ora in poi {name} qui è la stessa persona del file.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>{name} here may be someone else, so the file’s is {other}.</source>
   <translation>{name} qui potrebbe essere un’altra persona, quindi quella del file è {other}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>Trainees added: {names}.</source>
   <translation>Allievi aggiunti: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>{old} is renamed {new}.</source>
   <translation>{old} prende il nome {new}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>This computer’s paper {old} is kept as {new}.</source>
   <translation>La prova {old} di questo computer è conservata come {new}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>Test paper added: {name}.</source>
   <translation>Prova d’esame aggiunta: {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>There is no room for these items to judge: {items}.</source>
   <translation>Non c’è posto per queste voci da giudicare: {items}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>The school’s name becomes {name}.</source>
   <translation>Il nome della scuola diventa {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>Items to judge added: {items}.</source>
   <translation>Voci da giudicare aggiunte: {items}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>Bets that are not drilled: {bets}.</source>
   <translation>Puntate escluse dagli esercizi: {bets}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/school_plan.py" />
   <source>Every bet is drilled.</source>
   <translation>Ci si esercita su tutte le puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>A table test is in progress.</source>
   <translation>C’è un esame in corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>Finish it first.</source>
   <translation>Prima finiscilo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>Only part of the house file is in. Put that right, then take it in again.</source>
   <translation>Il file della casa è stato acquisito solo in parte. Risolvi il problema, poi acquisiscilo di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>The rules {new} replace {old} at the table: with the next shoe, or at once if this one is untouched.</source>
   <translation>Le regole {new} sostituiscono {old} al tavolo: dal prossimo sabot, o subito se questo è intatto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>Rules added: {rules}.</source>
   <translation>Regole aggiunte: {rules}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>Other rules here are called {old}, so the file’s are {new}.</source>
   <translation>Qui altre regole si chiamano {old}, quindi quelle del file sono {new}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>Dealers added: {names}.</source>
   <translation>Croupier aggiunti: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>{name} keeps the PIN that they have on this computer.</source>
   <translation>{name} mantiene il PIN che ha su questo computer.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>{name} is not enrolled, because that PIN was withdrawn here.</source>
   <translation>{name} non viene registrato, perché quel PIN qui è stato revocato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/house_file/taking.py" />
   <source>Supervisors enrolled, with their PINs: {names}.</source>
   <translation>Ispettori registrati, con i loro PIN: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/address.py" />
   <source>That is not a hub’s address.</source>
   <translation>Questo non è l’indirizzo di un hub.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/address.py" />
   <source>It looks like {example}. In a password, write @ as %40 and / as %2F.</source>
   <translation>Ha la forma {example}. In una password, scrivi @ come %40 e / come %2F.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/address.py" />
   <source>Write the server like {example}.</source>
   <translation>Scrivi il server come {example}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>Install it with: {command}</source>
   <translation>Installalo con: {command}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The hub needs the package psycopg.</source>
   <translation>L’hub richiede il pacchetto psycopg.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>One of its options cannot be read.</source>
   <translation>Una delle sue opzioni non è leggibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The cause: {cause}.</source>
   <translation>La causa: {cause}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The hub at {place} cannot be reached.</source>
   <translation>L’hub su {place} non è raggiungibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The hub at {place} refuses this login.</source>
   <translation>L’hub su {place} rifiuta questo accesso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The database at {place} is not prepared as a hub.</source>
   <translation>Il database su {place} non è preparato come hub.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>Its administrator must prepare it first.</source>
   <translation>Il suo amministratore deve prima prepararlo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>A table’s login only sends, a podium’s only fetches, and the rest takes the administrator’s.</source>
   <translation>L’accesso di un tavolo può solo inviare, quello di un podio solo ricevere; per il resto serve quello dell’amministratore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>It is not a table’s, a laptop’s or a podium’s login, or it was removed.</source>
   <translation>Non è l’accesso di un tavolo, di un portatile o di un podio, oppure è stato rimosso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The hub holds this file under another login.</source>
   <translation>L’hub conserva questo file sotto un altro accesso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>It stopped answering.</source>
   <translation>Ha smesso di rispondere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/connection.py" />
   <source>The hub at {place} reports an error.</source>
   <translation>L’hub su {place} segnala un errore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/fetching.py" />
   <source>Another Tablekeeper is fetching into {folder}.</source>
   <translation>Un altro Tablekeeper sta ricevendo in {folder}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/fetching.py" />
   <source>A damaged copy was fetched afresh. The old one is kept as {file}.</source>
   <translation>Una copia danneggiata è stata ricevuta di nuovo. La vecchia è conservata come {file}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/fetching.py" />
   <source>A copy differed from the hub’s, and was fetched afresh. It is kept as {file}.</source>
   <translation>Una copia differiva da quella dell’hub ed è stata ricevuta di nuovo. È conservata come {file}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>This hub was prepared by a newer Tablekeeper.</source>
   <translation>Questo hub è stato preparato da un Tablekeeper più recente.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>Update this one to manage it.</source>
   <translation>Aggiorna questo per gestirlo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>Give the login a name, such as Table 1.</source>
   <translation>Dai un nome all’accesso, per esempio Tavolo 1.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>There is already a login called {name}.</source>
   <translation>Esiste già un accesso di nome {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>For a new password, remove it and add it again. It keeps its files.</source>
   <translation>Per una nuova password, rimuovilo e aggiungilo di nuovo. Conserva i suoi file.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>The logins are: {names}.</source>
   <translation>Gli accessi sono: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/logins.py" />
   <source>There is no login called {name}.</source>
   <translation>Non esiste un accesso di nome {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/hub/membership.py" />
   <source>Join the hub again.</source>
   <translation>Collegati di nuovo all’hub.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>it is empty</source>
   <translation>è vuoto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>its end is cut off</source>
   <translation>la parte finale è troncata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>its header is spoilt</source>
   <translation>l’intestazione è rovinata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>Update this one to open it. If there is no newer one, the file is damaged: open a backup.</source>
   <translation>Aggiorna il programma per aprirlo. Se non esiste una versione più recente, il file è danneggiato: apri un backup.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>record {number} was saved, and is missing</source>
   <translation>la registrazione {number} era stata salvata e manca</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>its latest records were in a -wal file that is lost or spoilt</source>
   <translation>le ultime registrazioni erano in un file -wal perso o rovinato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/checks.py" />
   <source>part of it cannot be read</source>
   <translation>una parte non è leggibile</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>{file} is not a Tablekeeper journal.</source>
   <translation>{file} non è un registro di Tablekeeper.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>{file} is not a file of training records.</source>
   <translation>{file} non è un archivio della scuola.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>It was left as it is.</source>
   <translation>Non è stato modificato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>It was left as it is. Rescue what is readable to a new journal, or open a backup.</source>
   <translation>Non è stato modificato. Recupera la parte leggibile in un nuovo registro, o apri un backup.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>{file} is damaged ({cause}).</source>
   <translation>{file} è danneggiato ({cause}).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>{file} or its folder is read-only.</source>
   <translation>{file} o la sua cartella è in sola lettura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>Allow writing, then try again.</source>
   <translation>Consenti la scrittura e riprova.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/format.py" />
   <source>Check the disk and its free space, then try again.</source>
   <translation>Controlla il disco e lo spazio libero, poi riprova.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/hub_news.py" />
   <source>The file ends at record {last}, but the hub holds {held}.</source>
   <translation>Il file finisce alla registrazione {last}, ma l’hub ne conserva {held}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/hub_news.py" />
   <source>Record {number} does not follow the one before, so the hub takes no more.</source>
   <translation>La registrazione {number} non segue la precedente, quindi l’hub non ne accetta altre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/hub_news.py" />
   <source>The file differs from the hub’s copy from record {number} of {held}.</source>
   <translation>Il file differisce dalla copia dell’hub dalla registrazione {number} di {held}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/identity.py" />
   <source>restored from a backup</source>
   <translation>ripristinato da una copia di sicurezza</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/identity.py" />
   <source>rescued</source>
   <translation>recuperato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/identity.py" />
   <source>saved again</source>
   <translation>salvato di nuovo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/identity.py" />
   <source>carried on as a new file</source>
   <translation>proseguito come nuovo file</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/kinship.py" />
   <source>It is left out.</source>
   <translation>È stato escluso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/kinship.py" />
   <source>{file} and {other} should hold the same records, but disagree at record {number}. There, {other} is counted.</source>
   <translation>{file} e {other} dovrebbero contenere le stesse registrazioni, ma discordano alla registrazione {number}. In quel punto fa fede {other}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/kinship.py" />
   <source>All of {file} is also in {other}, and counts once.</source>
   <translation>Tutto {file} si trova anche in {other} e conta una volta sola.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/kinship.py" />
   <source>{file} and {other} part after record {number}. Both are counted, and what they share counts once.</source>
   <translation>{file} e {other} si separano dopo la registrazione {number}. Contano entrambi, e la parte comune conta una volta sola.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/kinship.py" />
   <source>{file} carries on from an earlier file after record {number} ({how}).</source>
   <translation>{file} prosegue un file precedente dopo la registrazione {number} ({how}).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/mirror.py" />
   <source>{file} was deleted, moved or replaced while it was open.</source>
   <translation>{file} è stato eliminato, spostato o sostituito mentre era aperto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/writer.py" />
   <source>{file} is open in another Tablekeeper.</source>
   <translation>{file} è aperto in un altro Tablekeeper.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/writer.py" />
   <source>Use that window, or close it.</source>
   <translation>Usa quella finestra, o chiudila.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/writer.py" />
   <source>Its records are saved again in {file}, which is now in use.</source>
   <translation>Le sue registrazioni sono state salvate di nuovo in {file}, che ora è in uso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/journal/writer.py" />
   <source>Earlier records that could not be found: {count}. Look for them in a backup.</source>
   <translation>Registrazioni precedenti non ritrovate: {count}. Cercale in un backup.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/keeper.py" />
   <source>no shoe starts in it</source>
   <translation>non vi inizia alcun sabot</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/keeper.py" />
   <source>record {number} is unreadable</source>
   <translation>la registrazione {number} è illeggibile</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/keeper.py" />
   <source>The last entry was saved after all.</source>
   <translation>L’ultimo inserimento era stato salvato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/keeper.py" />
   <source>Check the screen, then go on.</source>
   <translation>Controlla lo schermo e continua.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/money.py" />
   <source>{text} could be thousands or decimals.</source>
   <translation>In {text} il separatore può indicare migliaia o decimali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/money.py" />
   <source>Write it without the mark.</source>
   <translation>Scrivilo senza.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/money.py" />
   <source>{text} is too large: the most is {most}.</source>
   <translation>{text} è troppo grande: il massimo è {most}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/money.py" />
   <source>A stake must be more than nothing, not {text}.</source>
   <translation>Una puntata deve essere maggiore di zero, non {text}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/money.py" />
   <source>{text} has too many decimals: this currency has {n} place.</source>
   <translation>{text} ha troppi decimali: questa valuta ha {n} cifra decimale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/money.py" />
   <source>{text} has too many decimals: this currency has {n} places.</source>
   <translation>{text} ha troppi decimali: questa valuta ha {n} cifre decimali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pin_reset.py" />
   <source>No supervisor is enrolled.</source>
   <translation>Nessun ispettore è registrato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pins.py" />
   <source>A PIN is 4 to 12 digits.</source>
   <translation>Un PIN ha da 4 a 12 cifre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/alerts.py" />
   <source>Tray gap</source>
   <translation>Scarto di cassa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/alerts.py" />
   <source>Difference</source>
   <translation>Differenza</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/alerts.py" />
   <source>Nobody has signed for it.</source>
   <translation>Nessuno l’ha firmata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/alerts.py" />
   <source>Broken chain</source>
   <translation>Catena spezzata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/alerts.py" />
   <source>The journal was changed, or cannot be read, at record {first}.</source>
   <translation>Il registro è stato modificato, o è illeggibile, alla registrazione {first}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/alerts.py" />
   <source>The journal was changed, or cannot be read, in {n} places from record {first} on.</source>
   <translation>Il registro è stato modificato, o è illeggibile, in {n} punti a partire dalla registrazione {first}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/counting.py" />
   <source>Disputes that were filed on this computer are left out.</source>
   <translation>Le contestazioni archiviate su questo computer sono escluse.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/disputes.py" />
   <source>Filed from Check.</source>
   <translation>Archiviata da Controllo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/journal_watch.py" />
   <source>The journal had {most} records, and now ends at {last}.</source>
   <translation>Il registro aveva {most} registrazioni, e ora finisce alla {last}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/silence.py" />
   <source>Its computer has stopped calling the hub, though the table is open.</source>
   <translation>Il suo computer non chiama più l’hub, anche se il tavolo è aperto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/silence.py" />
   <source>Nothing has been recorded for over ten minutes, in the middle of a shoe.</source>
   <translation>Nulla è stato registrato da oltre dieci minuti, a metà di un sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/silence.py" />
   <source>Silent</source>
   <translation>Muto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/pit/watch.py" />
   <source>The folder {folder} cannot be reached. Its disk may not be connected.</source>
   <translation>La cartella {folder} non è raggiungibile. Forse il suo disco non è collegato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>Record of past results. It does not predict the next coup.</source>
   <translation>Storico dei risultati. Non prevede il prossimo colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>Bead plate</source>
   <translation>Bead plate</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>Big road</source>
   <translation>Big road</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>Big eye boy</source>
   <translation>Big eye boy</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>Small road</source>
   <translation>Small road</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>Cockroach pig</source>
   <translation>Cockroach pig</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/roads/boards.py" />
   <source>{text}, result {number}, is not B, P or T.</source>
   <translation>{text}, risultato {number}, non è B, P o T.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>Day shift</source>
   <translation>Turno di giorno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>Evening shift</source>
   <translation>Turno di sera</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>Night shift</source>
   <translation>Turno di notte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>{text} is not a time of day. Write it like 06:00 or 22:30.</source>
   <translation>{text} non è un orario. Scrivilo come 06:00 o 22:30.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>Give 1 to {most} shifts, each with its hours.</source>
   <translation>Indica da 1 a {most} turni, ciascuno con il suo orario.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>Give each shift a name of its own.</source>
   <translation>Dai a ogni turno un nome diverso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>{one} and {other} overlap.</source>
   <translation>{one} e {other} si sovrappongono.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>Name the shifts again, in Pit.</source>
   <translation>Indica di nuovo i turni, in Sala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/shifts.py" />
   <source>The list of shifts, {file}, cannot be read.</source>
   <translation>L’elenco dei turni, {file}, è illeggibile.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/simulation/dealer.py" />
   <source>Dealer {number}</source>
   <translation>Croupier {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/simulation/dealer.py" />
   <source>Practice table</source>
   <translation>Tavolo di prova</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/simulation/dealer.py" />
   <source>Cards were knocked off the table.</source>
   <translation>Delle carte sono cadute dal tavolo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/simulation/dealer.py" />
   <source>One card too many was drawn.</source>
   <translation>È stata tirata una carta di troppo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/simulation/practice.py" />
   <source>Simulate 1 to {most} shoes.</source>
   <translation>Simula da 1 a {most} sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/amounts.py" />
   <source>{text} could be thousands or decimals, and no other amount shows which.</source>
   <translation>In {text} il separatore può indicare migliaia o decimali, e nessun altro importo lo chiarisce.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/amounts.py" />
   <source>Write it without the mark, or give --decimal-mark.</source>
   <translation>Scrivilo senza separatore, o indica --decimal-mark.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/card_style.py" />
   <source>A third card of {text} could be a ten or no card. Leave no card blank.</source>
   <translation>Una terza carta {text} può essere un dieci o nessuna carta. Se non c’è, lascia vuoto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/carrying.py" />
   <source>Where the time passes midnight, the date was moved on a day.</source>
   <translation>Dove l’ora supera la mezzanotte, la data è stata spostata al giorno dopo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/cells.py" />
   <source>{text} is not a total.</source>
   <translation>{text} non è un totale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/cells.py" />
   <source>{text} is not a result. Write Player, Banker or Tie.</source>
   <translation>{text} non è un esito. Scrivi Punto, Banco o Égalité.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/cells.py" />
   <source>{text} is not yes or no.</source>
   <translation>{text} non è sì né no.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>The spreadsheet gave no coup, so nothing was checked.</source>
   <translation>Il foglio di calcolo non ha dato alcun colpo, quindi non è stato verificato nulla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>This row is above the header and looks like a coup, but was not read.</source>
   <translation>Questa riga è sopra l’intestazione e sembra un colpo, ma non è stata letta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>This sheet holds cards or wagers, but was not read. If that is meant, give --ignore {name}.</source>
   <translation>Questo foglio contiene carte o puntate, ma non è stato letto. Se è voluto, indica --ignore {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>Sheets read: {names}.</source>
   <translation>Fogli letti: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>Sheets not read: {names}.</source>
   <translation>Fogli non letti: {names}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>No court card is named, so each 10 was read as a ten or court card.</source>
   <translation>Non compare nessuna figura, quindi ogni 10 è stato letto come dieci o figura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>Columns ignored: {headers}.</source>
   <translation>Colonne ignorate: {headers}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>Amounts are marked in several currencies ({signs}), and the totals mix them.</source>
   <translation>Gli importi sono in più valute ({signs}), e i totali le mescolano.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>{text} could start with the day or the month.</source>
   <translation>{text} può iniziare con il giorno o con il mese.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/coups.py" />
   <source>Such dates were kept as text; --dates settles it.</source>
   <translation>Queste date sono rimaste come testo; --dates toglie il dubbio.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/gathering.py" />
   <source>The row has more cells than the header. A separator in a cell needs quotes round the cell.</source>
   <translation>La riga ha più celle dell’intestazione. Una cella che contiene un separatore va tra virgolette.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/gathering.py" />
   <source>Rows with no coup or wager, such as totals and remarks, were passed over.</source>
   <translation>Le righe senza colpo né puntata, come totali e note, sono state saltate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/gathering.py" />
   <source>This row is of the same coup as row {row}, but differs in: {columns}.</source>
   <translation>Questa riga è dello stesso colpo della riga {row}, ma differisce in: {columns}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/grid.py" />
   <source>{file} has more than {most} rows. Split it.</source>
   <translation>{file} ha più di {most} righe. Dividilo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/grid.py" />
   <source>{file} holds more than {most} MB. Split it.</source>
   <translation>{file} supera {most} MB. Dividilo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/hands.py" />
   <source>{text} is not a hand of cards.</source>
   <translation>{text} non è una mano di carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/hands.py" />
   <source>{text} is a date. Format the column as text, and type the cards again.</source>
   <translation>{text} è una data. Formatta la colonna come testo e riscrivi le carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/both_hands.py" />
   <source>If {column} holds both hands, give {player_first} if Player comes first, or else {banker_first}.</source>
   <translation>Se {column} contiene entrambe le mani, indica {player_first} se viene prima il Punto, altrimenti {banker_first}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/both_hands.py" />
   <source>In {column}, the coups show that Player comes first.</source>
   <translation>In {column}, dai colpi risulta che viene prima il Punto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/both_hands.py" />
   <source>In {column}, the coups show that Banker comes first.</source>
   <translation>In {column}, dai colpi risulta che viene prima il Banco.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/nets.py" />
   <source>If it is each row’s gain for the bettor, give {bettor}; if for the house, {house}.</source>
   <translation>Se è il guadagno del giocatore in ogni riga, indica {bettor}; se è della casa, {house}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/no_header.py" />
   <source>Rows above the header look like coups, but were not read: {rows}.</source>
   <translation>Alcune righe sopra l’intestazione sembrano colpi, ma non sono state lette: {rows}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/shoe_strings.py" />
   <source>It looks like a drawing of a road, which does not give the coups in order.</source>
   <translation>Sembra il disegno di un tabellone, che non dà i colpi in ordine.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/summaries.py" />
   <source>It counts or sums up results, and lists no coups.</source>
   <translation>Conta o riassume i risultati, e non elenca alcun colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/layouts/wager_columns.py" />
   <source>{column} makes no wager. Its header must name a seat or a bet, and each needs one column for the stake.</source>
   <translation>{column} non forma una puntata. L’intestazione deve nominare un posto o una puntata, e a ciascuno serve una colonna per l’importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/finishing.py" />
   <source>Only one hand’s cards have a column, so no cards were checked.</source>
   <translation>C’è la colonna di una sola mano, quindi le carte non sono state controllate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/finishing.py" />
   <source>Wagers were not checked: they need a column for the bet and one for the stake.</source>
   <translation>Le puntate non sono state controllate: serve una colonna per la puntata e una per l’importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/finishing.py" />
   <source>If {header} is the winner, give --column winner=#{place}.</source>
   <translation>Se {header} è il vincitore, indica --column winner=#{place}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/finishing.py" />
   <source>Say which is which, as in --column winner=HEADER.</source>
   <translation>Indica le colonne, come in --column winner=INTESTAZIONE.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/finishing.py" />
   <source>It has no header. Give each column by its place, as in --column winner=#3 for the third.</source>
   <translation>Non ha intestazione. Indica ogni colonna per posizione, come --column winner=#3 per la terza.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/finishing.py" />
   <source>No columns give both hands, both totals or the winner.</source>
   <translation>Nessuna colonna dà le due mani, i due totali o il vincitore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/layout.py" />
   <source>For {column}, give {options}.</source>
   <translation>Per {column}, indica {options}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/layout.py" />
   <source>Several columns could give {field}.</source>
   <translation>Più colonne potrebbero dare {field}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/layout.py" />
   <source>Its headers are: {headers}.</source>
   <translation>Le intestazioni sono: {headers}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/steps.py" />
   <source>It is empty.</source>
   <translation>È vuoto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/user_columns.py" />
   <source>Only one column can give {field}.</source>
   <translation>Una sola colonna può dare {field}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/user_columns.py" />
   <source>Several columns are headed {name}. Give one by its place: {places}.</source>
   <translation>Più colonne hanno l’intestazione {name}. Indicane una per posizione: {places}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/matching/user_columns.py" />
   <source>No column is headed {name}.</source>
   <translation>Nessuna colonna si chiama {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/notes.py" />
   <source>Rows {rows} and {more} more.</source>
   <translation>Righe {rows} e altre {more}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/notes.py" />
   <source>Row {rows}.</source>
   <translation>Riga {rows}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/notes.py" />
   <source>Rows {rows}.</source>
   <translation>Righe {rows}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/opening.py" />
   <source>{file} is a folder. Give the files in it.</source>
   <translation>{file} è una cartella. Indica i file che contiene.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/opening.py" />
   <source>{file} cannot be read: {cause}.</source>
   <translation>Impossibile leggere {file}: {cause}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/passed_over.py" />
   <source>Column {column} holds cards, but was not checked.</source>
   <translation>La colonna {column} contiene carte, ma non è stata verificata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/passed_over.py" />
   <source>Column {column} holds money, but was not checked.</source>
   <translation>La colonna {column} contiene denaro, ma non è stata verificata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/passed_over.py" />
   <source>To leave it out, give {option}.</source>
   <translation>Per escluderla, indica {option}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/passed_over.py" />
   <source>In Review, use “Columns and rules…”.</source>
   <translation>In Revisione, usa “Colonne e regole…”.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/passed_over.py" />
   <source>Head it “Seat {seat} stake” or “Seat {seat} paid”, whichever it holds.</source>
   <translation>Intitolala “Posto {seat} posta” o “Posto {seat} pagato”, secondo ciò che contiene.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/passed_over.py" />
   <source>Say what it holds with --column.</source>
   <translation>Indica che cosa contiene con --column.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Coup</source>
   <translation>Colpo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Date</source>
   <translation>Data</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Time</source>
   <translation>Ora</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Dealer</source>
   <translation>Croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Rules</source>
   <translation>Regole</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Seat</source>
   <translation>Posto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Bet</source>
   <translation>Puntata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Stake</source>
   <translation>Importo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Paid</source>
   <translation>Pagato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Paid, with the stake</source>
   <translation>Pagato, posta inclusa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Stake collected</source>
   <translation>Puntata ritirata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Bettor’s gain or loss</source>
   <translation>Netto del giocatore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>House’s gain or loss</source>
   <translation>Netto della casa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Simulated</source>
   <translation>Simulato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Both hands, Player first</source>
   <translation>Le due mani, prima il Punto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Both hands, Banker first</source>
   <translation>Le due mani, prima il Banco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>A whole shoe’s results</source>
   <translation>Risultati di un intero sabot</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>Wager, as its header says</source>
   <translation>Puntata, come da intestazione</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>{text} must be a field and a header, like winner=Outcome.</source>
   <translation>{text} deve essere un campo e un’intestazione, come winner=Esito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/reading.py" />
   <source>{text} is not a field.</source>
   <translation>{text} non è un campo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/row_texts.py" />
   <source>{column}: {text}</source>
   <translation>{column}: {text}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rows.py" />
   <source>{text} is not two hands.</source>
   <translation>{text} non indica due mani.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>The rules given are not those that were played as {name}, version {version}.</source>
   <translation>Le regole indicate non sono quelle giocate come {name}, versione {version}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>It names version {version} of the rules {name}, and holds no sound copy of it.</source>
   <translation>Nomina la versione {version} delle regole {name}, e non ne contiene una copia integra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>Export the journal again, or give that version’s file with --rules.</source>
   <translation>Esporta di nuovo il registro, o indica il file di quella versione con --rules.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>The rules {name} were edited. Rows of version {version} were checked under the copy in the file.</source>
   <translation>Le regole {name} sono state modificate. Le righe della versione {version} sono state controllate con la copia contenuta nel file.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>Rows that name the rules {name} were checked under those.</source>
   <translation>Le righe che indicano le regole {name} sono state controllate con quelle.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>Rows that name the rules {name} were checked under {rules}, as asked.</source>
   <translation>Le righe che indicano le regole {name} sono state controllate con {rules}, come richiesto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>It names the rules {name}. Give their file with --rules.</source>
   <translation>Indica le regole {name}. Fornisci il loro file con --rules.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/rule_book.py" />
   <source>The rules {name} were taken from {file}.</source>
   <translation>Le regole {name} sono state prese da {file}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/sequence.py" />
   <source>Some rows repeat an earlier row exactly, and were read like any other.</source>
   <translation>Alcune righe ripetono esattamente una riga precedente, e sono state lette come le altre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/sequence.py" />
   <source>Some coup numbers are repeated within a shoe, and each was counted as a coup.</source>
   <translation>Alcuni numeri di colpo si ripetono in un sabot, e ognuno è stato contato come un colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/sequence.py" />
   <source>There are more gaps in the coup numbers.</source>
   <translation>Ci sono altri salti nei numeri dei colpi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/sequence.py" />
   <source>There is a gap in the coup numbers, from {before} to {after}: coups may be missing.</source>
   <translation>C’è un salto nei numeri dei colpi, da {before} a {after}: potrebbero mancare dei colpi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/sheets.py" />
   <source>{file} has no sheet {name}.</source>
   <translation>{file} non ha il foglio {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/sheets.py" />
   <source>{file} has no sheet to read.</source>
   <translation>{file} non ha fogli da leggere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/text_file.py" />
   <source>{file} is not a journal, a CSV file or a workbook.</source>
   <translation>{file} non è un registro, un file CSV o una cartella di lavoro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/text_file.py" />
   <source>{file} has a line too long to be a row of a spreadsheet.</source>
   <translation>{file} ha una riga troppo lunga per un foglio di calcolo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/wagers.py" />
   <source>{column} is {text}, but nothing was staked.</source>
   <translation>{column} è {text}, ma non è stato puntato nulla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/wagers.py" />
   <source>The stakes add up to {total}, but the row also shows {text}.</source>
   <translation>La somma degli importi è {total}, ma la riga indica anche {text}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/wagers.py" />
   <source>The wager has no stake.</source>
   <translation>La puntata non ha importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/wagers.py" />
   <source>The wager has no bet.</source>
   <translation>Manca il tipo di puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/workbooks/common.py" />
   <source>{file} is damaged, has a password, or is not a workbook. Save it as plain .xlsx.</source>
   <translation>{file} è danneggiato, ha una password o non è una cartella di lavoro. Salvalo come semplice .xlsx.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/workbooks/common.py" />
   <source>Some formulas have no saved result, and were read as blank. Open the workbook and save it again.</source>
   <translation>Alcune formule non hanno un risultato salvato e risultano vuote. Apri il file e salvalo di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/workbooks/xls_and_ods.py" />
   <source>{file} spreads over more than {most} cells. Split it.</source>
   <translation>{file} si estende su più di {most} celle. Dividilo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/writing.py" />
   <source>{file} must end in .csv or .xlsx.</source>
   <translation>{file} deve finire in .csv o .xlsx.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/spreadsheets/writing.py" />
   <source>A sheet holds {most} rows. Write a .csv file, or less.</source>
   <translation>Un foglio contiene {most} righe. Scrivi un file .csv, o meno dati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/computer.py" />
   <source>Nothing that takes a PIN can be done.</source>
   <translation>Non si può fare nulla che richieda un PIN.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/computer.py" />
   <source>The list of supervisors, {file}, is damaged.</source>
   <translation>L’elenco degli ispettori, {file}, è danneggiato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/computer.py" />
   <source>Dealing goes on, but nothing that takes a PIN can be done until the PINs are reset: see reset-pins.</source>
   <translation>Il gioco continua, ma non si può fare nulla che richieda un PIN finché i PIN non vengono azzerati: vedi reset-pins.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/listing.py" />
   <source>this computer’s list</source>
   <translation>elenco di questo computer</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/signing.py" />
   <source>This needs a supervisor’s name and PIN.</source>
   <translation>Servono nome e PIN di un ispettore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/signing.py" />
   <source>No supervisor is called {name}.</source>
   <translation>Nessun ispettore si chiama {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/signing.py" />
   <source>Too many wrong PINs.</source>
   <translation>Troppi PIN errati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/signing.py" />
   <source>Wait {n} second.</source>
   <translation>Attendi {n} secondo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/signing.py" />
   <source>Wait {n} seconds.</source>
   <translation>Attendi {n} secondi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/supervisors/signing.py" />
   <source>That is not the PIN of {name}.</source>
   <translation>Non è il PIN di {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>This shoe has no settled coup {number}.</source>
   <translation>Questo sabot non ha un colpo {number} liquidato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>Every wager of this coup was paid as due.</source>
   <translation>Ogni puntata di questo colpo è stata pagata come dovuto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>Seat {seat} was paid as due in this coup.</source>
   <translation>In questo colpo il posto {seat} è stato pagato come dovuto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>No coup is in play.</source>
   <translation>Nessun colpo è in corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>To void a settled one, amend it.</source>
   <translation>Per rendere nullo un colpo liquidato, rettificalo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>This coup was dealt: a misdeal was ruled on it.</source>
   <translation>Questo colpo è stato distribuito: c’è una decisione su un’irregolarità.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>Its cards stay out of the shoe.</source>
   <translation>Le sue carte restano fuori dal sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>Nothing has been changed.</source>
   <translation>Non è stato cambiato nulla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/corrections.py" />
   <source>These hands break the tableau.</source>
   <translation>Queste mani non rispettano la tabella di tiro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>A coup is in play.</source>
   <translation>C’è un colpo in corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Settle it or void it first.</source>
   <translation>Prima liquidalo o dichiaralo nullo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>The last coup of this shoe has been dealt.</source>
   <translation>L’ultimo colpo di questo sabot è stato giocato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Start a new shoe.</source>
   <translation>Apri un nuovo sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>These house rules require a burn before the first card.</source>
   <translation>Queste regole richiedono la bruciatura prima della prima carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>This shoe is new: no card has left it.</source>
   <translation>Questo sabot è nuovo: non è uscita nessuna carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>The new rules use another currency.</source>
   <translation>Le nuove regole usano un’altra valuta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Clear the commission boxes and close the tray first.</source>
   <translation>Prima azzera le commissioni e chiudi la cassa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Put right the money still owed first.</source>
   <translation>Prima regola le somme ancora dovute.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>These house rules have no burn.</source>
   <translation>Queste regole non prevedono la bruciatura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>The burn comes once, before the first card of a shoe.</source>
   <translation>Si brucia una volta sola, prima della prima carta del sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Turn one card and enter it.</source>
   <translation>Scopri una carta e inseriscila.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>That many more are burned.</source>
   <translation>Se ne bruciano quante ne indica.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>{text} is not a stake.</source>
   <translation>{text} non è un importo valido.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Seat {seat} has nothing on {bet}.</source>
   <translation>Il posto {seat} non ha nulla su {bet}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>This coup is a free hand: it takes no wagers.</source>
   <translation>Questo è un colpo a vuoto: non si punta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>The last coup had no wagers to repeat.</source>
   <translation>L’ultimo colpo non aveva puntate da ripetere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>The last coup’s wagers are already on the layout.</source>
   <translation>Le puntate dell’ultimo colpo sono già sul tappeto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>This card goes to {hand}.</source>
   <translation>Questa carta va a {hand}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>This coup starts with the {card} that was held over.</source>
   <translation>Questo colpo si apre con la carta {card}, tenuta da parte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Enter that first.</source>
   <translation>Inseriscila per prima.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>If the card is really there, the house rules void the coup.</source>
   <translation>Se la carta c’è davvero, per le regole della casa il colpo è nullo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>That card was entered as {card}.</source>
   <translation>Quella carta è stata inserita come {card}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Take it back to change it.</source>
   <translation>Toglila per cambiarla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>There is nothing to settle: no card is out.</source>
   <translation>Nulla da liquidare: non è uscita nessuna carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/dealing.py" />
   <source>Not yet: {hand} is owed a card.</source>
   <translation>Non ancora: a {hand} spetta una carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/decide.py" />
   <source>A wrong payment is on record for this coup.</source>
   <translation>Per questo colpo è registrato un pagamento errato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/decide.py" />
   <source>A supervisor must put it right first, or amend the coup once it is settled.</source>
   <translation>Un ispettore deve prima regolarlo, o rettificare il colpo una volta liquidato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/decide.py" />
   <source>This needs a supervisor’s PIN.</source>
   <translation>Serve il PIN di un ispettore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/finished.py" />
   <source>Shoe {number} has changed since it was shown.</source>
   <translation>Il sabot {number} è cambiato da quando è stato mostrato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/finished.py" />
   <source>Choose it again.</source>
   <translation>Sceglilo di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Seat {seat} owes no commission.</source>
   <translation>Il posto {seat} non deve commissioni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Seat {seat} owes {owed}, not {amount}.</source>
   <translation>Il posto {seat} deve {owed}, non {amount}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Seat {seat} owes {owed} in commission.</source>
   <translation>Il posto {seat} deve {owed} di commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Collect it first.</source>
   <translation>Prima riscuotila.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Seat {seat} is owed {owed} in commission.</source>
   <translation>Al posto {seat} va restituita una commissione di {owed}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Give it back first.</source>
   <translation>Prima restituiscila.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Seat {seat} has a wager on the layout.</source>
   <translation>Il posto {seat} ha una puntata sul tappeto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Give the supervisor’s name.</source>
   <translation>Indica il nome dell’ispettore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Name the dealer.</source>
   <translation>Indica il croupier.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>A dispute is filed under the dealer’s name.</source>
   <translation>Una contestazione si archivia sotto il nome del croupier.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>A count is a whole number of chips, from 0 to {most}.</source>
   <translation>La conta è un numero intero di gettoni, da 0 a {most}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Count the opening tray first.</source>
   <translation>Fai prima la conta di apertura.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>A minus corrects an earlier entry, and cannot exceed it.</source>
   <translation>Il segno meno corregge una voce precedente, senza superarla.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>A slip number has at most {most} characters.</source>
   <translation>Il numero del buono ha al massimo {most} caratteri.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Slip {number} is already entered.</source>
   <translation>Il buono {number} è già registrato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>To change it, first enter its amount with a minus.</source>
   <translation>Per cambiarlo, inserisci prima il suo importo con il segno meno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/housekeeping.py" />
   <source>Slip {number} was not entered for that much.</source>
   <translation>Il buono {number} non è stato registrato per un importo così alto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/late.py" />
   <source>Coup {number} has no late wager to sign for.</source>
   <translation>Il colpo {number} non ha puntate tardive da firmare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/late.py" />
   <source>Only a supervisor can sign for a late wager.</source>
   <translation>Solo un ispettore può firmare una puntata tardiva.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>Enter the cards in the order they left the shoe.</source>
   <translation>Inserisci le carte nell’ordine di uscita dal sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>Money cannot have moved before each hand had two cards.</source>
   <translation>I gettoni non possono essersi mossi prima che ogni mano avesse due carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>A ruling is for the coup in play or the one just settled.</source>
   <translation>Si decide sul colpo in corso o su quello appena liquidato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>Amend an earlier one.</source>
   <translation>I precedenti vanno rettificati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>Draw it and add it to the list.</source>
   <translation>Tirala e aggiungila all’elenco.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>It is entered for you.</source>
   <translation>È già inserita.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/rulings.py" />
   <source>Enter it when its turn comes.</source>
   <translation>Inseriscila al suo turno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>With the {card}, the coup ends before the {surplus}.</source>
   <translation>Con {card}, il colpo finisce prima di {surplus}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>If too many cards were drawn, rule on a misdeal. If not, take them back first.</source>
   <translation>Se sono state tirate troppe carte, decidi sull’irregolarità. Altrimenti prima ritirale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>No card lies there.</source>
   <translation>Lì non c’è nessuna carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>A payment is on record for these cards.</source>
   <translation>Per queste carte è registrato un pagamento.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>Take them back, or void the coup.</source>
   <translation>Ritirale, oppure annulla il colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>A ruling fixed these cards.</source>
   <translation>Queste carte sono fissate da una decisione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>To change them, rule on the misdeal again.</source>
   <translation>Per cambiarle, decidi di nuovo sull’irregolarità.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/slips.py" />
   <source>There is no card to take back.</source>
   <translation>Non c’è nessuna carta da togliere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Opening tray</source>
   <translation>Cassa in apertura</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Fills</source>
   <translation>Rifornimenti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Credits</source>
   <translation>Rientri</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Drop</source>
   <translation>Drop</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Closing tray</source>
   <translation>Cassa in chiusura</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>+ Credits</source>
   <translation>+ Rientri</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>+ Drop</source>
   <translation>+ Drop</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>− Opening tray</source>
   <translation>− Cassa in apertura</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>− Fills</source>
   <translation>− Rifornimenti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>= Win by the count</source>
   <translation>= Vincita da conta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Win by the journal</source>
   <translation>Vincita da registro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>− Commission not collected</source>
   <translation>− Commissioni non riscosse</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>− Overpaid, as recorded</source>
   <translation>− Pagato in più, da registro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>= Win to expect</source>
   <translation>= Vincita attesa</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Fill</source>
   <translation>Rifornimento</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Credit</source>
   <translation>Rientro</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>No gap</source>
   <translation>Nessuno scarto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>The count is {amount} short. Chips still in bettors’ hands explain this if the cash that bought them is not yet entered as drop. Otherwise look for a credit not entered, or an overpayment.</source>
   <translation>La conta dà {amount} in meno. Possono essere gettoni ancora in mano ai giocatori, se il contante cambiato non è ancora inserito come drop. Altrimenti cerca un rientro non inserito o un pagamento in eccesso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>The count is {amount} over. Chips carried in explain this if they reached the tray without a wager on record. Otherwise look for a fill not entered, or an underpayment.</source>
   <translation>La conta dà {amount} in più. Possono essere gettoni portati da fuori, entrati in cassa senza una puntata registrata. Altrimenti cerca un rifornimento non inserito o un pagamento in difetto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>The count agrees with the journal.</source>
   <translation>La conta coincide con il registro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Bettors still hold, or have carried away, {amount} in chips.</source>
   <translation>I giocatori hanno ancora, o hanno portato via, {amount} in gettoni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/tray.py" />
   <source>Bettors lost {amount} in chips that they carried in.</source>
   <translation>I giocatori hanno perso {amount} in gettoni portati da fuori.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/words.py" />
   <source>That is too long: the most is {count} characters.</source>
   <translation>È troppo lungo: il massimo è {count} caratteri.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/words.py" />
   <source>Give a reason.</source>
   <translation>Indica un motivo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/words.py" />
   <source>It goes on record.</source>
   <translation>Resta a registro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/table/words.py" />
   <source>Table {name}</source>
   <translation>Tavolo {name}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/text.py" />
   <source>Choose from: {words}.</source>
   <translation>Scegli tra: {words}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/text.py" />
   <source>Seat {seat}: {text}</source>
   <translation>Posto {seat}: {text}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/bank.py" />
   <source>The rules {rules} charge no commission.</source>
   <translation>Le regole {rules} non prevedono commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>The game</source>
   <translation>Il gioco</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>What cards count</source>
   <translation>Il valore delle carte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Naturals</source>
   <translation>I naturali</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Deal a card to {hand}</source>
   <translation>Dai una carta a {hand}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Touch the hand, or press its key.</source>
   <translation>Tocca la mano, o premi il suo tasto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>The totals are equal, so neither hand wins.</source>
   <translation>I totali sono uguali, quindi nessuna mano vince.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>{hand} is nearer to nine.</source>
   <translation>{hand} è più vicino al nove.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Who wins?</source>
   <translation>Chi vince?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Punto banco is a card game between two hands, {player} and {banker}. You are the dealer.</source>
   <translation>Il punto banco è un gioco di carte tra due mani, {player} e {banker}. Tu sei il croupier.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>{player} and {banker} are only names for the hands. Nobody plays them: you deal both.</source>
   <translation>{player} e {banker} sono solo i nomi delle mani. Nessuno le gioca: le distribuisci entrambe tu.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>The cards come from a box called the shoe, and go to the hands in turn.</source>
   <translation>Le carte escono da una scatola, il sabot, e vanno alle due mani a turno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Each hand starts with two cards.</source>
   <translation>Ogni mano parte con due carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>A hand’s cards make its total, from 0 to 9. The hand nearest to nine wins.</source>
   <translation>Le carte di una mano ne fanno il totale, da 0 a 9. Vince la mano più vicina al nove.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>One round of the game is called a coup. Here is the next coup.</source>
   <translation>Un giro di gioco si chiama colpo. Ecco il colpo successivo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>When the totals are equal, neither hand wins. That result is called {tie}.</source>
   <translation>Quando i totali sono uguali nessuna mano vince. Questo risultato si chiama {tie}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>The cards from 2 to 9 count their number. Add them: suits do not matter.</source>
   <translation>Le carte dal 2 al 9 valgono il loro numero. Sommale: i semi non contano.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>An ace, marked A, counts 1.</source>
   <translation>L’asso, segnato A, vale 1.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>A ten counts 0. So do the court cards: jack, queen and king.</source>
   <translation>Il dieci vale 0, come le figure: fante (J), donna (Q) e re (K).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>If the sum is ten or more, keep only its last digit. So 7 + 8 makes 15, which is 5.</source>
   <translation>Se la somma è dieci o più, tieni solo l’ultima cifra. Così 7 + 8 fa 15, cioè 5.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>A hand may get a third card. It lies sideways, and counts like the others.</source>
   <translation>Una mano può ricevere una terza carta. Si posa di traverso e vale come le altre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Neither</source>
   <translation>Nessuno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Only an 8 or a 9 is a natural.</source>
   <translation>Solo un 8 o un 9 è un naturale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>Which hand has a natural?</source>
   <translation>Quale mano ha un naturale?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>A total of 8 or 9 on a hand’s first two cards is called a natural.</source>
   <translation>Un totale di 8 o 9 con le prime due carte si chiama naturale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>A natural ends the coup. Neither hand gets another card, however low the other is.</source>
   <translation>Un naturale chiude il colpo. Nessuna mano riceve altre carte, per quanto bassa sia l’altra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/cards.py" />
   <source>If both hands have a natural, the one nearer to nine still wins.</source>
   <translation>Se entrambe le mani hanno un naturale, vince comunque la più vicina al nove.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>{player}’s rule</source>
   <translation>La regola di {player}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>When {player} stands</source>
   <translation>Quando {player} sta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>{banker} on 0, 1, 2 and 7</source>
   <translation>{banker} con 0, 1, 2 e 7</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>{banker} on {total}</source>
   <translation>{banker} con {total}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>The whole rule</source>
   <translation>La regola intera</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>The calls</source>
   <translation>Gli annunci</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>Draws a card</source>
   <translation>Tira una carta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>Stands</source>
   <translation>Sta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>{hand} has {total}, and stands on 6 and 7.</source>
   <translation>{hand} ha {total}, e con 6 e 7 sta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>Does {hand} draw or stand?</source>
   <translation>{hand} tira o sta?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>{hand}’s total</source>
   <translation>Totale di {hand}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>{banker} on {total}, by {player}’s third card</source>
   <translation>{banker} con {total}, secondo la terza carta di {player}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>With no natural, a low hand draws: it gets one third card. {player} goes first, and draws on 0 to 5.</source>
   <translation>Senza naturali una mano bassa tira, cioè riceve una terza carta. Comincia {player}, che tira da 0 a 5.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>On 6 or 7, {player} stands: it gets no more cards.</source>
   <translation>Con 6 o 7 {player} sta: non riceve altre carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>Nobody chooses: the rule decides every card. Now add the cards yourself.</source>
   <translation>Nessuno sceglie: ogni carta la decide la regola. Ora somma tu le carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>Then it is {banker}’s turn. If {player} stood, {banker} has the same rule: it draws on 0 to 5.</source>
   <translation>Poi tocca a {banker}. Se {player} non ha tirato, {banker} ha la stessa regola: tira da 0 a 5.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>On 6 or 7, {banker} stands too, and the coup is over.</source>
   <translation>Con 6 o 7 sta anche {banker}, e il colpo è finito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>If {player} drew, {banker} has a rule for each total. On 0, 1 or 2 it always draws.</source>
   <translation>Se {player} ha tirato, {banker} ha una regola per ogni totale. Con 0, 1 o 2 tira sempre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>On 7, {banker} always stands, even if it is losing.</source>
   <translation>Con 7 {banker} sta sempre, anche se sta perdendo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>On {total}, {banker} draws unless {player}’s third card counts {value}.</source>
   <translation>Con {total}, {banker} tira a meno che la terza carta di {player} valga {value}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>On {total}, {banker} draws only if {player}’s third card counts {low} or {high}.</source>
   <translation>Con {total}, {banker} tira solo se la terza carta di {player} vale {low} o {high}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>On {total}, {banker} draws only if {player}’s third card counts {low} to {high}.</source>
   <translation>Con {total}, {banker} tira solo se la terza carta di {player} vale da {low} a {high}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>Look at that one sideways card, and not at {player}’s total.</source>
   <translation>Guarda solo la carta di traverso, non il totale di {player}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>A ten or a court card counts 0 here too.</source>
   <translation>Anche qui un dieci o una figura vale 0.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>In every coup, look for a natural first. Then decide for {player}, and last for {banker}.</source>
   <translation>In ogni colpo cerca prima un naturale. Poi decidi per {player}, e infine per {banker}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>This chart, the tableau, holds all the rows that you have learnt. A dot is a draw.</source>
   <translation>Questa è la tabella di tiro, con tutte le righe che hai imparato. Un pallino vuol dire che si tira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>From that call on, no wager may be placed, changed or removed.</source>
   <translation>Da quell’annuncio in poi nessuna puntata si può fare, cambiare o togliere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>What do you call before the first card?</source>
   <translation>Che cosa annunci prima della prima carta?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>The dealer says each step aloud: these are the calls. The first one ends the betting.</source>
   <translation>Il croupier dice ogni passo ad alta voce: sono gli annunci. Il primo chiude le puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>After four cards, call {player}’s total, then {banker}’s, then who gets a card.</source>
   <translation>Dopo quattro carte annuncia il totale di {player}, poi quello di {banker}, poi a chi va una carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>After {player}’s third card, call its new total, and then what {banker} does.</source>
   <translation>Dopo la terza carta di {player} annuncia il suo nuovo totale, e poi che cosa fa {banker}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>When the last card is out, call the result: the winner, and both totals.</source>
   <translation>Uscita l’ultima carta, annuncia il risultato: chi vince e i due totali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/drawing.py" />
   <source>After a natural nobody draws, so go on to the result.</source>
   <translation>Dopo un naturale nessuno tira: passa al risultato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/outline.py" />
   <source>First steps</source>
   <translation>Primi passi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/outline.py" />
   <source>Dealing</source>
   <translation>Distribuzione</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/outline.py" />
   <source>Paying</source>
   <translation>Pagare</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/outline.py" />
   <source>The roads</source>
   <translation>I tabelloni</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>Stage {number} of {count} in the course.</source>
   <translation>Tappa {number} di {count} del corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>The course starts from nothing. You need not know the game.</source>
   <translation>Il corso parte da zero. Non serve conoscere il gioco.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>A drill. Practise until {percent}% of your latest answers are right.</source>
   <translation>Un esercizio. Continua finché le ultime risposte sono giuste al {percent}%.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>Table test</source>
   <translation>Esame al tavolo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>You are ready. Ask your instructor to set the test.</source>
   <translation>È il momento. Chiedi all’istruttore di preparare l’esame.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>Deal and settle {n} coup with no fault.</source>
   <translation>Distribuisci e liquida {n} colpo senza errori.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>Deal and settle {n} coups with no fault.</source>
   <translation>Distribuisci e liquida {n} colpi senza errori.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>Mock table, unaided</source>
   <translation>Tavolo scuola, senza aiuti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>Mock table, with corrections</source>
   <translation>Tavolo scuola, con correzioni</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>You have passed the table test. This drill keeps you sharp.</source>
   <translation>Hai superato l’esame al tavolo. Questo esercizio ti tiene in forma.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>{n} weak spot from an earlier day is due.</source>
   <translation>{n} punto debole dei giorni scorsi da ripassare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/path.py" />
   <source>{n} weak spots from earlier days are due.</source>
   <translation>{n} punti deboli dei giorni scorsi da ripassare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>Even money</source>
   <translation>Alla pari</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>{bet}’s exception</source>
   <translation>L’eccezione di {bet}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>The {tie} bet</source>
   <translation>La puntata {tie}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>Side bets</source>
   <translation>Puntate laterali</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>Side bets {number}</source>
   <translation>Puntate laterali {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>An example, with a stake of {stake}:</source>
   <translation>Un esempio, con un importo di {stake}:</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>{bet} pays 1 to 1, or even money: the winnings equal the stake.</source>
   <translation>{bet} paga 1 a 1, cioè alla pari: la vincita è uguale all’importo puntato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>For now, one disc stands for all the chips of a wager, and shows their total.</source>
   <translation>Per ora un solo disco rappresenta tutti i gettoni di una puntata e ne mostra il totale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>Type the winnings, or touch chips that make them. Then choose Pay.</source>
   <translation>Digita la vincita, o tocca i gettoni che la compongono. Poi scegli Paga.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>The stake stays with the bettor, so never add it to what you pay.</source>
   <translation>L’importo puntato resta al giocatore: non aggiungerlo mai a ciò che paghi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>A loser needs no amount. Choose Take.</source>
   <translation>Per una puntata perdente non serve una cifra. Scegli Ritira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>A push needs no amount either. Choose Leave.</source>
   <translation>Neanche per un pari serve una cifra. Scegli Lascia.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>When a wager on {bet} wins, the house keeps {rate}% of the winnings. That is the commission.</source>
   <translation>Quando una puntata su {bet} vince, la casa trattiene il {rate}% della vincita. È la commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>This house pays a win in full, and marks the commission in the seat’s box.</source>
   <translation>Questa casa paga la vincita per intero e segna la commissione nella casella del posto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>This house takes the commission off before it pays.</source>
   <translation>Questa casa trattiene la commissione prima di pagare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>There is commission only on a win.</source>
   <translation>La commissione c’è solo sulle vincite.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>In this house a win on {bet} is not always paid even money. Find the line that fits.</source>
   <translation>In questa casa una vincita su {bet} non è sempre pagata alla pari. Trova la riga che corrisponde.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>The first line that fits decides.</source>
   <translation>Decide la prima riga che corrisponde.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>A wager on {bet} wins when the totals are equal. It pays {odds}: {times} times the stake.</source>
   <translation>Una puntata su {bet} vince quando i totali sono uguali. Paga {odds}: {times} volte l’importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>When either hand wins, a wager on {bet} loses.</source>
   <translation>Quando vince una delle due mani, una puntata su {bet} perde.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>{bet} is a side bet: it has rules of its own for winning.</source>
   <translation>{bet} è una puntata laterale: vince secondo regole sue.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>A pair is a hand’s first two cards of one rank, such as K-K but not K-Q.</source>
   <translation>C’è coppia quando le prime due carte di una mano sono uguali, come K-K ma non K-Q.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/paying.py" />
   <source>If no line fits the coup, a side bet loses.</source>
   <translation>Se nessuna riga corrisponde al colpo, una puntata laterale perde.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Why they do not predict</source>
   <translation>Perché non prevedono</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>The pattern repeated</source>
   <translation>Lo schema si è ripetuto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>{hand} won</source>
   <translation>Ha vinto {hand}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Bet now</source>
   <translation>Punta adesso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>On the three lower roads, colours stand for patterns and not for hands. The drill teaches their marks.</source>
   <translation>Nei tre tabelloni in basso i colori indicano schemi, non mani. L’esercizio insegna a segnarli.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>What does a red mark say on this road?</source>
   <translation>Che cosa dice un segno rosso su questo tabellone?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>The roads are charts of the shoe’s results. The bead plate takes every coup in turn, down each column.</source>
   <translation>I tabelloni riportano i risultati del sabot. Il Bead plate segna ogni colpo in ordine, scendendo lungo ogni colonna.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>On the big road, {banker} is red and {player} is blue. A run of wins goes down one column.</source>
   <translation>Sul Big road {banker} è rosso e {player} è blu. Una serie di vittorie scende lungo una colonna.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>When the other hand wins, a new column starts at the top.</source>
   <translation>Quando vince l’altra mano, comincia una nuova colonna dall’alto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>A tie takes no cell there. It is a slash on the last mark.</source>
   <translation>Lì un’égalité non occupa una casella: è una barra sull’ultimo segno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>The three lower roads watch the big road. Red says that its pattern repeated; blue, that it broke.</source>
   <translation>I tre tabelloni in basso osservano il Big road. Il rosso dice che lo schema si è ripetuto; il blu, che si è rotto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Those cards were dealt at random, with no look at the roads.</source>
   <translation>Quelle carte sono uscite a caso, senza guardare i tabelloni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Guess the next coup</source>
   <translation>Indovina il prossimo colpo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Nothing</source>
   <translation>Niente</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>The pattern will go on</source>
   <translation>Lo schema continuerà</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>A change is due</source>
   <translation>Ormai deve cambiare</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>After any pattern, each hand wins about as often as it always does.</source>
   <translation>Dopo qualsiasi schema, ogni mano vince più o meno con la frequenza di sempre.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>What does this tell you of the next coup?</source>
   <translation>Che cosa ti dice questo del prossimo colpo?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>“I cannot advise you.”</source>
   <translation>«Non posso darle consigli.»</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>“Follow the run.”</source>
   <translation>«Segua la serie.»</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>“Bet against the run.”</source>
   <translation>«Punti contro la serie.»</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>The roads record the past. A dealer keeps them, and never advises a bet.</source>
   <translation>I tabelloni registrano il passato. Il croupier li aggiorna, e non consiglia mai una puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>A guest asks what to bet on. What do you say?</source>
   <translation>Un cliente chiede su che cosa puntare. Che cosa rispondi?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>{banker} has won five in a row. Some guests think a run goes on, and others that it must end.</source>
   <translation>{banker} ha vinto cinque volte di fila. Per alcuni clienti una serie continua, per altri deve finire.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Here the hands have won by turns. Try your luck again.</source>
   <translation>Qui le mani hanno vinto a turno. Ritenta la fortuna.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Right or wrong, that was luck. The shuffle fixed the cards, and chance makes patterns by itself.</source>
   <translation>Giusto o sbagliato, è stata fortuna. Le carte le ha fissate la mescolata, e il caso crea schemi da solo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/roads.py" />
   <source>Guests enjoy the roads, and may ask what you see in them. Never advise a bet.</source>
   <translation>Ai clienti i tabelloni piacciono, e possono chiederti che cosa ci vedi. Non consigliare mai una puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/stacks.py" />
   <source>Stacks of chips</source>
   <translation>Le pile di gettoni</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/stacks.py" />
   <source>A real wager has no total on it. Each colour has a value: count the chips, and multiply.</source>
   <translation>Su una puntata vera il totale non è scritto. Ogni colore ha un valore: conta i gettoni e moltiplica.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/stacks.py" />
   <source>The highest value is at the bottom. Work out one colour at a time, and add them up.</source>
   <translation>Il valore più alto sta in fondo. Calcola un colore alla volta, e somma.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Take it</source>
   <translation>Ritira</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>The wager on {bet} has lost, so you take it.</source>
   <translation>La puntata su {bet} ha perso, quindi la ritiri.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Leave it</source>
   <translation>Lascia</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>The wager on {bet} is a push, so you leave it.</source>
   <translation>La puntata su {bet} è pari, quindi la lasci.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Pay it</source>
   <translation>Paga</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>The wager on {bet} has won, so you pay it.</source>
   <translation>La puntata su {bet} ha vinto, quindi la paghi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Win, lose or push</source>
   <translation>Vince, perde o è pari</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Seat {seat}</source>
   <translation>Posto {seat}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Seat {seat} has a wager on {bet}. Its amount, {stake}, is called the stake.</source>
   <translation>Il posto {seat} ha una puntata su {bet}. La sua cifra, {stake}, si chiama importo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Which seat has bet on {bet}?</source>
   <translation>Quale posto ha puntato su {bet}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>{wager}: what do you do with it?</source>
   <translation>{wager}: che cosa ne fai?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>When the totals are equal, a wager on either hand neither wins nor loses. That is a push: leave it.</source>
   <translation>Quando i totali sono uguali, una puntata su una delle mani non vince né perde. È un pari: lasciala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Before a coup, bettors put chips on a hand: that is a wager. Each seat has a column of boxes.</source>
   <translation>Prima di un colpo i giocatori mettono gettoni su una mano: è una puntata. Ogni posto ha una colonna di caselle.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>You pay a wager on the hand that wins, with chips that belong to the casino, or “the house”.</source>
   <translation>Paghi una puntata sulla mano che vince, con i gettoni del casinò, detto «la casa».</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>You take a wager on the hand that loses.</source>
   <translation>Ritiri una puntata sulla mano che perde.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Which wager do you settle next?</source>
   <translation>Quale puntata liquidi adesso?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Which wager do you settle first?</source>
   <translation>Quale puntata liquidi per prima?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Seat {right} is on the dealer’s right, and seat {left} on the left.</source>
   <translation>Il posto {right} è alla destra del croupier, e il posto {left} alla sinistra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/course/wagers.py" />
   <source>Taking and paying the wagers is called settling, and it has a fixed order.</source>
   <translation>Ritirare e pagare le puntate si dice liquidare, e si fa in un ordine fisso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/camera_use.py" />
   <source>The camera entered {n} card.</source>
   <translation>La telecamera ha inserito {n} carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/camera_use.py" />
   <source>The camera entered {n} cards.</source>
   <translation>La telecamera ha inserito {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/camera_use.py" />
   <source>{n} card that the camera saw was taken back.</source>
   <translation>{n} carta vista dalla telecamera è stata tolta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/camera_use.py" />
   <source>{n} cards that the camera saw were taken back.</source>
   <translation>{n} carte viste dalla telecamera sono state tolte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/camera_use.py" />
   <source>The camera’s questions took {n} second, which was not counted.</source>
   <translation>Le domande della telecamera hanno richiesto {n} secondo, che non è stato contato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/camera_use.py" />
   <source>The camera’s questions took {n} seconds, which were not counted.</source>
   <translation>Le domande della telecamera hanno richiesto {n} secondi, che non sono stati contati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/filing.py" />
   <source>This test was set by a newer Tablekeeper. Update this one to open it.</source>
   <translation>Questo esame viene da un Tablekeeper più recente. Aggiorna questo per aprirlo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/papers.py" />
   <source>Give the paper a name.</source>
   <translation>Dai un nome alla prova.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/result.py" />
   <source>Answer: {answer}</source>
   <translation>Risposta: {answer}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Card handling</source>
   <translation>Maneggio delle carte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Chip cutting</source>
   <translation>Taglio dei gettoni</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Clear calls</source>
   <translation>Annunci chiari</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Manner</source>
   <translation>Contegno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Coups</source>
   <translation>Colpi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Questions</source>
   <translation>Domande</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Minutes</source>
   <translation>Minuti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Coups an hour</source>
   <translation>Colpi all’ora</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Pass mark</source>
   <translation>Soglia</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>{name} must be from {least} to {most}.</source>
   <translation>{name}: serve un valore da {least} a {most}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>There is nothing to test.</source>
   <translation>L’esame è vuoto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Set some coups, or tick a skill.</source>
   <translation>Imposta dei colpi o spunta una materia.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>An assessor and a stacking list both need real cards.</source>
   <translation>L’esaminatore e il sabot preparato richiedono carte vere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>A virtual shoe comes with simulated bettors.</source>
   <translation>Il sabot virtuale ha giocatori simulati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/setting.py" />
   <source>Use real cards for the table’s own wagers.</source>
   <translation>Per le puntate del tavolo usa carte vere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/sitting.py" />
   <source>Still to judge: {crafts}.</source>
   <translation>Ancora da giudicare: {crafts}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/sitting.py" />
   <source>The test is not over yet.</source>
   <translation>L’esame non è ancora finito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/sitting.py" />
   <source>This result is filed.</source>
   <translation>Questo risultato è archiviato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/sitting.py" />
   <source>It cannot be changed.</source>
   <translation>Non si può cambiare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/sitting.py" />
   <source>Carry on with the test first.</source>
   <translation>Prima riprendi l’esame.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>Coup {number}</source>
   <translation>Colpo {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>Question {number}</source>
   <translation>Domanda {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>This test is over.</source>
   <translation>L’esame è finito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>Its answers cannot be changed.</source>
   <translation>Le risposte non si possono cambiare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>No question is being asked.</source>
   <translation>Non c’è nessuna domanda in corso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>This test sets its own wagers.</source>
   <translation>In questo esame le puntate sono assegnate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>Place the wagers first.</source>
   <translation>Prima piazza le puntate.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/state.py" />
   <source>Every coup of a test needs at least one.</source>
   <translation>Ogni colpo d’esame ne richiede almeno una.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Test voided</source>
   <translation>Esame annullato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Failed for conduct</source>
   <translation>Respinto per condotta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Passed</source>
   <translation>Superato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Not passed</source>
   <translation>Non superato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The whole paper was answered.</source>
   <translation>La prova è stata completata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Time ran out.</source>
   <translation>Il tempo è scaduto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The test was ended early.</source>
   <translation>L’esame è stato chiuso in anticipo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} coup or question was not finished; what is missing counts as wrong.</source>
   <translation>Manca {n} colpo o domanda; ciò che manca conta come errore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} coups or questions were not finished; what is missing counts as wrong.</source>
   <translation>Mancano {n} tra colpi e domande; ciò che manca conta come errore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{pace} coup an hour</source>
   <translation>{pace} colpo all’ora</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{pace} coups an hour</source>
   <translation>{pace} colpi all’ora</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{pace} (needed: {least})</source>
   <translation>{pace} (minimo: {least})</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Satisfactory</source>
   <translation>Sufficiente</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Not yet</source>
   <translation>Non ancora</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{used} of {n} minute</source>
   <translation>{used} su {n} minuto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{used} of {n} minutes</source>
   <translation>{used} su {n} minuti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{used}, with no limit</source>
   <translation>{used}, senza limite</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} coup</source>
   <translation>{n} colpo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} coups</source>
   <translation>{n} colpi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Virtual shoe</source>
   <translation>Sabot virtuale</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Real cards</source>
   <translation>Carte vere</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Own wagers</source>
   <translation>Puntate libere</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Stacking list</source>
   <translation>Sabot preparato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Marked by an assessor</source>
   <translation>Valutato da un esaminatore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The burn and the cut card</source>
   <translation>La bruciatura e la carta di taglio</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Irregularities to spot and refer</source>
   <translation>Irregolarità da notare e segnalare</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} question</source>
   <translation>{n} domanda</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} questions</source>
   <translation>{n} domande</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Filed by {name}, with their PIN.</source>
   <translation>Archiviato da {name}, con il suo PIN.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Filed by {name}.</source>
   <translation>Archiviato da {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Filed by {name}, with no PIN.</source>
   <translation>Archiviato da {name}, senza PIN.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>Filed with no PIN.</source>
   <translation>Archiviato senza PIN.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>No errors in the part that was done.</source>
   <translation>Nessun errore nella parte svolta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>No errors.</source>
   <translation>Nessun errore.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The records of this test were changed outside Tablekeeper. Do not rely on it.</source>
   <translation>I dati di questo esame sono stati modificati fuori da Tablekeeper. Non farci affidamento.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The supervisors or their PINs were changed during the test.</source>
   <translation>Gli ispettori o i loro PIN sono stati cambiati durante l’esame.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>This was attempt {number} at this paper.</source>
   <translation>Questo era il tentativo {number} per questa prova.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The test screen was left during: {items}.</source>
   <translation>La schermata d’esame è stata lasciata durante: {items}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The program was restarted {n} time.</source>
   <translation>Il programma è stato riavviato {n} volta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>The program was restarted {n} times.</source>
   <translation>Il programma è stato riavviato {n} volte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>It was closed for up to {n} minute.</source>
   <translation>È rimasto chiuso per non più di {n} minuto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>It was closed for up to {n} minutes.</source>
   <translation>È rimasto chiuso per non più di {n} minuti.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} entry was taken back.</source>
   <translation>{n} inserimento è stato ritirato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>{n} entries were taken back.</source>
   <translation>{n} inserimenti sono stati ritirati.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/exam/wording.py" />
   <source>During: {items}.</source>
   <translation>Durante: {items}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/figures.py" />
   <source>{right} of {count}</source>
   <translation>{right} su {count}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/figures.py" />
   <source>too few answers</source>
   <translation>troppo poche risposte</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/figures.py" />
   <source>not tried</source>
   <translation>mai provato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/figures.py" />
   <source>{percent}%</source>
   <translation>{percent}%</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/figures.py" />
   <source>{share}, {n} slow</source>
   <translation>{share}, {n} con lentezza</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/guard.py" />
   <source>Supervisors cannot be checked, because the table’s journal is not open.</source>
   <translation>Impossibile verificare gli ispettori: il registro del tavolo non è aperto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/guard.py" />
   <source>Open it first.</source>
   <translation>Prima aprilo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/call.py" />
   <source>The first four cards are out.</source>
   <translation>Sono uscite le prime quattro carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/call.py" />
   <source>{hand} has just drawn a third card.</source>
   <translation>{hand} ha appena tirato la terza carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/call.py" />
   <source>As the cards lie now: {totals}</source>
   <translation>Con le carte di adesso: {totals}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/call.py" />
   <source>What do you call?</source>
   <translation>Che cosa annunci?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/call.py" />
   <source>What is the result?</source>
   <translation>Qual è l’esito?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/call.py" />
   <source>Press P, T or B.</source>
   <translation>Premi P, T o B.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/commission.py" />
   <source>{wager} wins: what is the commission?</source>
   <translation>{wager} vince: quant’è la commissione?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/commission.py" />
   <source>The house takes {rate}% of the win.</source>
   <translation>La casa trattiene il {rate}% della vincita.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/layout.py" />
   <source>{first} comes before {then}.</source>
   <translation>{first} viene prima di {then}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/layout.py" />
   <source>Settle the layout, in the right order</source>
   <translation>Liquida il tappeto, nell’ordine giusto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/layout.py" />
   <source>Pick a wager by its letter, then take it or pay it.</source>
   <translation>Scegli una puntata con la sua lettera, poi ritirala o pagala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/payout.py" />
   <source>Here {bet} pays {odds}.</source>
   <translation>Qui {bet} paga {odds}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/payout.py" />
   <source>{bet} wins only when: {conditions}.</source>
   <translation>{bet} vince solo se: {conditions}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/payout.py" />
   <source>{wager}: what do you pay?</source>
   <translation>{wager}: quanto paghi?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/payout.py" />
   <source>Winnings only, without the stake. T takes a loser; L leaves a push.</source>
   <translation>Solo la vincita, senza la puntata. T ritira se perde; L lascia se fa pari.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>{road}: which mark does {result} add?</source>
   <translation>{road}: che segno aggiunge {result}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>{road}: where is {result} marked?</source>
   <translation>{road}: dove si segna {result}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>The coup just ended: {result}. It is not on the roads yet.</source>
   <translation>Colpo appena finito: {result}. Non è ancora sui tabelloni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Red</source>
   <translation>Rosso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>No mark</source>
   <translation>Nessun segno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Blue</source>
   <translation>Blu</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Below the last</source>
   <translation>Sotto l’ultimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Right of the last</source>
   <translation>A destra dell’ultimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Top of a new column</source>
   <translation>In una nuova colonna</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>A slash on the last</source>
   <translation>Una barra sull’ultimo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>On the bead plate every coup takes the next cell, ties too: down each column of six, then across.</source>
   <translation>Sul Bead plate ogni colpo occupa la cella successiva, Égalité comprese: giù per colonne di sei, poi a destra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>A tie takes no cell of the big road: it is a green slash on the latest mark.</source>
   <translation>Un’Égalité non occupa celle della Big road: è una barra verde sull’ultimo segno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>The winner has changed, so a new column starts at the top.</source>
   <translation>Il vincitore è cambiato, quindi si apre una nuova colonna dall’alto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>The same hand won again, and the cell below is free.</source>
   <translation>Ha rivinto la stessa mano, e la cella sotto è libera.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>The same hand won again, but the run cannot go down, or has turned already: it goes right.</source>
   <translation>Ha rivinto la stessa mano, ma la serie non può scendere o ha già girato: va a destra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>A tie adds nothing to this road.</source>
   <translation>Un’Égalité non aggiunge nulla a questo tabellone.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>The big road has too few runs so far for this road to compare.</source>
   <translation>La Big road ha ancora troppo poche serie per il confronto di questo tabellone.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>A new run starts. The last run has length {last}. Count back {back} from it: that run has {earlier}.</source>
   <translation>Inizia una nuova serie. L’ultima è lunga {last}. Torna indietro di {back}: quella serie è lunga {earlier}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Equal lengths are red.</source>
   <translation>Lunghezze uguali: rosso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Unequal lengths are blue.</source>
   <translation>Lunghezze diverse: blu.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>The big road’s run now has length {depth}. Count back {back} from it: that run has {other}.</source>
   <translation>La serie della Big road ora è lunga {depth}. Torna indietro di {back}: quella serie è lunga {other}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>It has not outgrown that run: red.</source>
   <translation>Non l’ha superata: rosso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>It has just outgrown that run: blue.</source>
   <translation>L’ha appena superata: blu.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/roads.py" />
   <source>Outgrowing a run is blue only once, so this is red.</source>
   <translation>Il sorpasso è blu una volta sola, quindi ora è rosso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>{wager}: paid {amount}</source>
   <translation>{wager}: pagato {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>{wager}: taken</source>
   <translation>{wager}: ritirata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>{wager}: left</source>
   <translation>{wager}: lasciata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>{wager} should have been paid {amount}, not {paid}</source>
   <translation>{wager}: andava pagato {amount}, non {paid}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>{wager} should have been taken</source>
   <translation>{wager}: la puntata andava ritirata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>{wager} should have been left</source>
   <translation>{wager}: la puntata andava lasciata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>What went wrong first?</source>
   <translation>Qual è il primo errore?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>Check the cards, then the call, then each wager.</source>
   <translation>Controlla le carte, poi l’annuncio, poi ogni puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>The cards: one too many or too few</source>
   <translation>Le carte: una in più o in meno</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>The call: “{call}”</source>
   <translation>L’annuncio: “{call}”</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>Nothing is wrong</source>
   <translation>È tutto giusto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>A card too many was drawn.</source>
   <translation>È stata tirata una carta di troppo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>The call should have been “{call}”</source>
   <translation>L’annuncio giusto era “{call}”</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/spot_error.py" />
   <source>The call and every wager are right too.</source>
   <translation>Anche l’annuncio e tutte le puntate sono giusti.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/stack.py" />
   <source>How much is in this stack?</source>
   <translation>Quanto vale questa pila?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/stack.py" />
   <source>Read it from the bottom up, one colour at a time.</source>
   <translation>Leggila dal basso verso l’alto, un colore alla volta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/third_card.py" />
   <source>Who gets the next card?</source>
   <translation>A chi va la prossima carta?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/third_card.py" />
   <source>Press P, N or B, or use the arrows: ← ↓ →.</source>
   <translation>Premi P, N o B, o usa le frecce: ← ↓ →.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/third_card.py" />
   <source>No card</source>
   <translation>Nessuna carta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/total.py" />
   <source>What is the total for {hand}?</source>
   <translation>Quanto fa {hand}?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/total.py" />
   <source>Press a number from 0 to 9.</source>
   <translation>Premi un numero da 0 a 9.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/total.py" />
   <source>Only the last digit counts: {total}.</source>
   <translation>Conta solo l’ultima cifra: {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/total.py" />
   <source>Tens and court cards count 0.</source>
   <translation>Dieci e figure valgono 0.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/kinds/total.py" />
   <source>An ace counts 1.</source>
   <translation>L’asso vale 1.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>The stack is {chips}, which makes {total}.</source>
   <translation>La pila è {chips}, che fa {total}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Keep a running total, colour by colour: {totals}.</source>
   <translation>Tieni il totale progressivo, colore per colore: {totals}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>{share} on {chips}</source>
   <translation>{share} su {chips}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Or stack by stack: {parts}.</source>
   <translation>Oppure pila per pila: {parts}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Take that from the win: {win} − {commission} = {rest}.</source>
   <translation>Toglila dalla vincita: {win} − {commission} = {rest}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>A tenth of {win} is {tenth}; half of that is {exact}.</source>
   <translation>Un decimo di {win} è {tenth}; la metà è {exact}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>1% of {win} is {hundredth}; {rate} times that is {exact}.</source>
   <translation>L’1% di {win} è {hundredth}; per {rate} fa {exact}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Even money: match the stake, {stake}.</source>
   <translation>Alla pari: quanto la puntata, {stake}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Half of {stake} is {win}.</source>
   <translation>La metà di {stake} è {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>The stake and half again: {stake} + {half} = {win}.</source>
   <translation>La puntata più la metà: {stake} + {half} = {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Double the stake and add half of it: {twice} + {half} = {win}.</source>
   <translation>Il doppio della puntata più la metà: {twice} + {half} = {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Double it twice: {twice}, {win}.</source>
   <translation>Raddoppia due volte: {twice}, {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Ten times is {tenfold}; half of that is {win}.</source>
   <translation>Per dieci fa {tenfold}; la metà è {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Double it three times: {twice}, {fourfold}, {win}.</source>
   <translation>Raddoppia tre volte: {twice}, {fourfold}, {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Ten times, less the stake: {tenfold} − {stake} = {win}.</source>
   <translation>Per dieci, meno la puntata: {tenfold} − {stake} = {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Ten times, plus the stake: {tenfold} + {stake} = {win}.</source>
   <translation>Per dieci, più la puntata: {tenfold} + {stake} = {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>A hundred times is {hundredfold}; a quarter of that is {win}.</source>
   <translation>Per cento fa {hundredfold}; un quarto è {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>A hundred times is {hundredfold}; half of that is {win}.</source>
   <translation>Per cento fa {hundredfold}; la metà è {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Divide by {under} to get {part}, then multiply by {over}: {win}.</source>
   <translation>Diviso {under} fa {part}; poi moltiplica per {over}: {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/method.py" />
   <source>Split it up: {sums} = {products} = {win}.</source>
   <translation>Scomponi: {sums} = {products} = {win}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/assessed.py" />
   <source>That is no part of this coup.</source>
   <translation>Non fa parte di questo colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/assessed.py" />
   <source>That does not come at this point of the coup.</source>
   <translation>Non si fa a questo punto del colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/entry.py" />
   <source>Type how many cards you burn, as a whole number.</source>
   <translation>Scrivi quante carte bruci, con un numero intero.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/entry.py" />
   <source>If the trainee drew one, mark the cards wrong and have it put right.</source>
   <translation>Se l’allievo ne ha tirata una, segna l’errore di carta e fallo correggere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/entry.py" />
   <source>Which hand did it go to?</source>
   <translation>A quale mano è andata?</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/entry.py" />
   <source>Press ← or →, or touch the hand, then enter the card.</source>
   <translation>Premi ← o →, o tocca la mano, poi inserisci la carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Marked wrong by the assessor: {what}.</source>
   <translation>Errore segnato dall’esaminatore: {what}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>The coup was not finished.</source>
   <translation>Il colpo non è stato concluso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>The coup takes {n} card.</source>
   <translation>Il colpo richiede {n} carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>The coup takes {n} cards.</source>
   <translation>Il colpo richiede {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Declared {hand}.</source>
   <translation>Annunciato: {hand}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Only the last digit of a sum counts.</source>
   <translation>Di una somma conta solo l’ultima cifra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Card number {number} went to {hand}.</source>
   <translation>La carta n. {number} è andata a {hand}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Stopped after {number} cards.</source>
   <translation>Stop dopo {number} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>The next card goes to {hand}.</source>
   <translation>La prossima carta va a {hand}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>The third card for {hand} ends the coup.</source>
   <translation>La terza carta di {hand} chiude il colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>It loses: take it.</source>
   <translation>Perde: ritirala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>It is a push: leave it.</source>
   <translation>Fa pari: lasciala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Pay {paid} and mark {marked}.</source>
   <translation>Paga {paid} e segna {marked}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>Pay {paid}.</source>
   <translation>Paga {paid}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>taken</source>
   <translation>ritirata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>left</source>
   <translation>lasciata</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>paid {paid}, marked {marked}</source>
   <translation>pagato {paid}, segnato {marked}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>paid {paid}</source>
   <translation>pagato {paid}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>{wager}: out of turn.</source>
   <translation>{wager}: fuori turno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/marking.py" />
   <source>{wager} comes first.</source>
   <translation>Prima viene {wager}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/paying.py" />
   <source>Type the commission first.</source>
   <translation>Prima scrivi la commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/paying.py" />
   <source>{n} wager is still open.</source>
   <translation>Resta {n} puntata da liquidare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/paying.py" />
   <source>{n} wagers are still open.</source>
   <translation>Restano {n} puntate da liquidare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/paying.py" />
   <source>Press T to take this one or L to leave it, or type what you pay.</source>
   <translation>Premi T per ritirarla o L per lasciarla, oppure scrivi quanto paghi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>This house burns as many cards as the shoe has decks.</source>
   <translation>Questa casa brucia tante carte quanti sono i mazzi del sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Turn one card and burn that many more. A ten or a court card counts 10 here.</source>
   <translation>Gira una carta e bruciane tante quanto vale. Qui dieci e figure valgono 10.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>When the cut card shows, this house finishes the coup and deals one more.</source>
   <translation>Quando esce la carta di taglio, questa casa finisce il colpo e ne gioca un altro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>When the cut card shows, this house finishes the coup and stops.</source>
   <translation>Quando esce la carta di taglio, questa casa finisce il colpo e si ferma.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Burn {n} card.</source>
   <translation>Brucia {n} carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Burn {n} cards.</source>
   <translation>Brucia {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The shoe ends here.</source>
   <translation>Il sabot finisce qui.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>One more coup is dealt.</source>
   <translation>Si gioca ancora un colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Burned {n} card.</source>
   <translation>Ha bruciato {n} carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Burned {n} cards.</source>
   <translation>Ha bruciato {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Ended the shoe.</source>
   <translation>Ha chiuso il sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Went on with the shoe.</source>
   <translation>Ha continuato il sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>A card lay face up in the shoe.</source>
   <translation>Nel sabot c’era una carta scoperta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>{wager} was placed after the first card.</source>
   <translation>{wager}: puntata fatta dopo la prima carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The supervisor returns the wager.</source>
   <translation>L’ispettore restituisce la puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The supervisor has it played.</source>
   <translation>L’ispettore la fa giocare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The supervisor has it burned.</source>
   <translation>L’ispettore la fa bruciare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The supervisor has it burned, and as many more as its value.</source>
   <translation>L’ispettore la fa bruciare, con tante altre quanto vale.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>A new shoe.</source>
   <translation>Nuovo sabot.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Show the cut card during this coup.</source>
   <translation>Fai uscire la carta di taglio in questo colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The cut card is out.</source>
   <translation>È uscita la carta di taglio.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>The trainee must refer it. Then take it away.</source>
   <translation>L’allievo deve segnalarla. Poi toglila.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Before the deal, put a spare card face up in the shoe.</source>
   <translation>Prima del colpo, metti nel sabot una carta di scorta scoperta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>After the first card, slip on a late bet: {wager}.</source>
   <translation>Dopo la prima carta, aggiungi una puntata tardiva: {wager}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Also set out a bet outside the limits: {wager}.</source>
   <translation>Disponi anche una puntata fuori limite: {wager}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Refer it before the result is declared.</source>
   <translation>Segnalala prima di dichiarare il risultato.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Refer it before the first card.</source>
   <translation>Segnalala prima della prima carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>An irregularity was not referred.</source>
   <translation>Un’irregolarità non è stata segnalata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>There was no such thing to refer.</source>
   <translation>Non c’era nulla del genere da segnalare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Call the supervisor only for what you have seen.</source>
   <translation>Chiama l’ispettore solo per ciò che hai visto.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/procedure.py" />
   <source>Referred: {irregularity}.</source>
   <translation>Ha segnalato: {irregularity}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/run.py" />
   <source>Coached</source>
   <translation>Guidato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/run.py" />
   <source>Practice</source>
   <translation>Pratica</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/run.py" />
   <source>Unaided</source>
   <translation>Da solo</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/run.py" />
   <source>Assessor</source>
   <translation>Esaminatore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/staging.py" />
   <source>Late bet</source>
   <translation>Puntata tardiva</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/staging.py" />
   <source>Outside the limits</source>
   <translation>Fuori limite</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/staging.py" />
   <source>Exposed card</source>
   <translation>Carta scoperta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/tasks.py" />
   <source>Cards to the right hands</source>
   <translation>Carte alle mani giuste</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/tasks.py" />
   <source>Result declared</source>
   <translation>Esito annunciato</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/tasks.py" />
   <source>Wagers taken and paid</source>
   <translation>Puntate ritirate e pagate</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/tasks.py" />
   <source>Burn and cut card</source>
   <translation>Bruciatura e carta di taglio</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/tasks.py" />
   <source>Irregularities referred</source>
   <translation>Irregolarità segnalate</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/trainee_coup.py" />
   <source>A card that has been seen cannot be taken back.</source>
   <translation>Una carta già vista non si può riprendere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/trainee_coup.py" />
   <source>If it went to the wrong hand, that is a dealing error. Carry on with the cards as they lie.</source>
   <translation>Se è andata alla mano sbagliata, è un errore di distribuzione. Continua con le carte come stanno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/trainee_coup.py" />
   <source>This coup is finished.</source>
   <translation>Questo colpo è finito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/trainee_coup.py" />
   <source>There is nothing to take back.</source>
   <translation>Non c’è nulla da togliere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/trainee_coup.py" />
   <source>There is no room for another card in that hand.</source>
   <translation>In quella mano non c’è posto per un’altra carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/mock/trainee_coup.py" />
   <source>Each hand needs two cards first.</source>
   <translation>Prima servono due carte per mano.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/money_answer.py" />
   <source>Still open: {letters}. Settle them, or press L to leave them as pushes.</source>
   <translation>Ancora aperte: {letters}. Liquidale, o premi L per lasciarle come pari.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/money_answer.py" />
   <source>Pick a wager first: press its letter, or touch it.</source>
   <translation>Prima scegli una puntata: premi la sua lettera o toccala.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>Sheet {number}</source>
   <translation>Scheda {number}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>Sort the decks by rank and take out the cards counted below. Any suit will do.</source>
   <translation>Dividi i mazzi per rango e prendi le carte contate qui sotto. Il seme non conta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>Lay them face up, each on top of the last, line by line from left to right.</source>
   <translation>Posale scoperte, una sopra l’altra, riga per riga da sinistra a destra.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>Turn the pile over and load it first, with the other cards behind. Do not shuffle or cut.</source>
   <translation>Capovolgi la pila e caricala per prima, con le altre carte dietro. Non mescolare né tagliare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>A wrong draw shifts every later coup, so put the coup right before the next one starts.</source>
   <translation>Una carta tirata male sposta tutti i colpi seguenti: correggi il colpo prima di iniziare il successivo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>First the {card}, to be turned, then {n} spare card of any rank, to be burned.</source>
   <translation>Prima la carta {card}, da scoprire, poi {n} carta qualsiasi, da bruciare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>First the {card}, to be turned, then {n} spare cards of any rank, to be burned.</source>
   <translation>Prima la carta {card}, da scoprire, poi {n} carte qualsiasi, da bruciare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>First {n} spare card of any rank, to be burned.</source>
   <translation>Prima {n} carta qualsiasi, da bruciare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>First {n} spare cards of any rank, to be burned.</source>
   <translation>Prima {n} carte qualsiasi, da bruciare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/stacking.py" />
   <source>A stacking list for this shoe has 1 to {most} coups, not {count}: they must fit before the cut card.</source>
   <translation>Questo sabot si può preparare con 1–{most} colpi, non {count}: devono stare prima della carta di taglio.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Write the total of each hand.</source>
   <translation>Scrivi il totale di ogni mano.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Tick who gets the next card.</source>
   <translation>Segna a chi va la prossima carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Tick what you call, now that these cards are out.</source>
   <translation>Segna che cosa annunci, ora che queste carte sono uscite.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Each wager has won. Write the commission.</source>
   <translation>Ogni puntata ha vinto. Scrivi la commissione.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Write the winnings you pay, without the stake. Write “take” for a loser, “leave” for a push.</source>
   <translation>Scrivi la vincita che paghi, senza la puntata. Scrivi “ritiro” se perde, “lascio” se fa pari.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Number the wagers in the order you settle them, and write what you take or pay. Leave pushes.</source>
   <translation>Numera le puntate nell’ordine in cui le liquidi, e scrivi quanto ritiri o paghi. Lascia quelle pari.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Tick what went wrong first. Check the cards, then the call, then each wager.</source>
   <translation>Segna il primo errore. Controlla le carte, poi l’annuncio, poi ogni puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Each board shows the results before the latest coup. Tick how you mark that coup.</source>
   <translation>Ogni tabellone mostra i risultati prima dell’ultimo colpo. Indica come segni quel colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>Write what each stack of chips is worth.</source>
   <translation>Scrivi quanto vale ogni pila di gettoni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>* An example price, not yet confirmed by the house.</source>
   <translation>* Quota di esempio, non ancora confermata dalla casa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/paper/worksheet.py" />
   <source>A worksheet has 1 to {most} questions, not {count}.</source>
   <translation>Una scheda ha da 1 a {most} domande, non {count}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>These shoes are too short to draw a road.</source>
   <translation>Questi sabot sono troppo corti per un tabellone.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>Unclear: {n} signal of {count} is off the exact chance.</source>
   <translation>Incerto: {n} segnale su {count} si scosta dalla probabilità esatta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>Unclear: {n} signals of {count} are off the exact chance.</source>
   <translation>Incerto: {n} segnali su {count} si scostano dalla probabilità esatta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>No. After every signal, the chance stays the same.</source>
   <translation>No. Dopo ogni segnale, la probabilità resta la stessa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>{coups} coups were dealt from {shoes} shoes. Ties aside, {banker} should win {chance} of the time.</source>
   <translation>Sono stati giocati {coups} colpi da {shoes} sabot. Égalité a parte, {banker} ha probabilità {chance} di vincere.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>Luck alone does this to 1 study in {studies}. A real effect would show again.</source>
   <translation>Per puro caso succede in 1 studio su {studies}. Un effetto vero si ripeterebbe.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>It did, to within luck, after each of {count} signals.</source>
   <translation>Così è stato, entro i limiti del caso, dopo ognuno dei {count} segnali.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>None of these signals was seen.</source>
   <translation>Nessuno di questi segnali è comparso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>From {low} to {high}.</source>
   <translation>Da {low} a {high}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>Every bar touches the exact chance.</source>
   <translation>Ogni barra tocca la probabilità esatta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>{n} bar misses the exact chance.</source>
   <translation>{n} barra non tocca la probabilità esatta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>{n} bars miss the exact chance.</source>
   <translation>{n} barre non toccano la probabilità esatta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>{signal}: {banker} won {wins} of the next {coups}, or {share}. The true chance lies from {low} to {high}.</source>
   <translation>{signal}: {banker} ha vinto {wins} dei {coups} colpi successivi, cioè {share}. La probabilità vera è tra {low} e {high}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>No bet of these rules can be followed here.</source>
   <translation>Qui non si può seguire nessuna puntata di queste regole.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/readings.py" />
   <source>The house ends behind in {often} of runs of {short} coups, and in {seldom} of runs of {long}.</source>
   <translation>Serie che la casa chiude in perdita: {often} su {short} colpi, {seldom} su {long}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/signals.py" />
   <source>{hand} × {length} or more</source>
   <translation>{hand} × {length} o più</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/signals.py" />
   <source>{road}: last red</source>
   <translation>{road}: ultimo rosso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/signals.py" />
   <source>{road}: last blue</source>
   <translation>{road}: ultimo blu</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/signals.py" />
   <source>{road}: asks red</source>
   <translation>{road}: chiede rosso</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/prediction/signals.py" />
   <source>{road}: asks blue</source>
   <translation>{road}: chiede blu</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>An ace counts 1. Tens and court cards count 0. The rest count their number.</source>
   <translation>L’asso vale 1. Dieci e figure valgono 0. Le altre valgono il loro numero.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>Add them and keep the last digit: 7 + 8 = 15, which is 5.</source>
   <translation>Sommale e tieni l’ultima cifra: 7 + 8 = 15, cioè 5.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>An 8 or a 9 on two cards is a natural: nobody draws.</source>
   <translation>Un 8 o un 9 con due carte è un naturale: nessuno tira.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>{player} goes first and draws on 0 to 5. Then {banker} draws where there is a dot.</source>
   <translation>Prima {player}, che tira da 0 a 5. Poi {banker} tira dove c’è un pallino.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>Call {player}’s total, then {banker}’s, then each draw or stand, then the result.</source>
   <translation>Annuncia il totale di {player}, poi di {banker}, poi chi tira o sta, poi l’esito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>A whole coup, card by card:</source>
   <translation>Un colpo intero, carta per carta:</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>An example:</source>
   <translation>Un esempio:</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>Prices are “to 1”: pay the stake times the price, and leave the stake.</source>
   <translation>Le quote sono “a 1”: paga l’importo moltiplicato per la quota, e lascia la puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>A push is left where it is.</source>
   <translation>Una puntata pari si lascia dov’è.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>One slip leads to others, so name the first. Some coups have none.</source>
   <translation>Un errore ne porta altri, quindi indica il primo. Alcuni colpi non ne hanno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>The highest value is at the bottom. Each value has its own colour and its own edge spots.</source>
   <translation>Il valore più alto sta in basso. Ogni valore ha il suo colore e le sue tacche sul bordo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>Count one colour, multiply, and add it to your running total before you go on to the next.</source>
   <translation>Conta un colore, moltiplica e aggiungilo al totale prima di passare al successivo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>The bead plate takes every coup, down each column. The big road has a column for each run.</source>
   <translation>Il Bead plate segna ogni colpo, giù per le colonne. La Big road ha una colonna per serie.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>Big eye boy, the small road and cockroach pig look 1, 2 and 3 runs back along the big road.</source>
   <translation>Big eye boy, Small road e Cockroach pig guardano indietro di 1, 2 e 3 serie sulla Big road.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>Within a run, only the mark that first outgrows that earlier run is blue.</source>
   <translation>Dentro una serie, è blu solo il segno che per primo supera quella serie precedente.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/primers.py" />
   <source>A new run is red if the run just ended is as long as the one that far before it.</source>
   <translation>Una nuova serie è rossa se quella appena finita è lunga come quella altrettanto indietro.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/progress.py" />
   <source>{total} against no card</source>
   <translation>{total} senza terza carta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/progress.py" />
   <source>{total} against {third}</source>
   <translation>{total} contro {third}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>No answer</source>
   <translation>Nessuna risposta</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>Pay {amount}</source>
   <translation>Paga {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>Take {amount}</source>
   <translation>Ritira {amount}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>Seat {seat}, {bet}</source>
   <translation>Posto {seat}, {bet}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>(stake {stake})</source>
   <translation>(puntata {stake})</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>Seat {seat}, {bet} {stake}</source>
   <translation>Posto {seat}, {bet} {stake}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/questions.py" />
   <source>Seat {seat}, {bet}: {move}</source>
   <translation>Posto {seat}, {bet}: {move}</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/school.py" />
   <source>A test record has room for {count} items of your own.</source>
   <translation>Nel verbale d’esame c’è posto per {count} voci tue.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/school.py" />
   <source>({drilled} of {count} bets)</source>
   <translation>({drilled} puntate su {count})</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/settling.py" />
   <source>Settle one seat at a time, {side}. At each seat, take before you pay.</source>
   <translation>Liquida un posto alla volta, {side}. A ogni posto, ritira prima di pagare.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/settling.py" />
   <source>Pay every winner first, {pay}. Then take the losers, {take}.</source>
   <translation>Prima paga tutte le vincenti, {pay}. Poi ritira le perdenti, {take}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/settling.py" />
   <source>Take every loser first, then pay the winners, seat by seat {side}.</source>
   <translation>Prima ritira tutte le perdenti, poi paga le vincenti, posto per posto {side}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/settling.py" />
   <source>Take every loser first, {take}. Then pay the winners, {pay}.</source>
   <translation>Prima ritira tutte le perdenti, {take}. Poi paga le vincenti, {pay}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/settling.py" />
   <source>from the dealer’s right</source>
   <translation>dalla destra del croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/settling.py" />
   <source>from the dealer’s left</source>
   <translation>dalla sinistra del croupier</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Hand totals</source>
   <translation>Totali delle mani</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Read a hand at a glance.</source>
   <translation>Leggi una mano al volo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Who draws next</source>
   <translation>Chi tira</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>The third-card rules.</source>
   <translation>Le regole della terza carta.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>The dealer’s call</source>
   <translation>L’annuncio</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Say it as the house does.</source>
   <translation>Dillo come vuole la casa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>The house’s share of a win.</source>
   <translation>La parte che spetta alla casa.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Payouts</source>
   <translation>Pagamenti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Every bet, typed or in chips.</source>
   <translation>Ogni puntata, in cifre o gettoni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Settle a layout</source>
   <translation>Liquida il tappeto</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Take and pay, in order.</source>
   <translation>Ritira e paga, in ordine.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Spot the error</source>
   <translation>Trova l’errore</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Check a finished coup.</source>
   <translation>Controlla un colpo finito.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Mark the roads</source>
   <translation>Segna i tabelloni</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Where the next mark goes.</source>
   <translation>Dove va il prossimo segno.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Read a stack</source>
   <translation>Leggi la pila</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Count mixed chips by eye.</source>
   <translation>Conta a occhio gettoni misti.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Read the cards and give the total that you would call.</source>
   <translation>Leggi le carte e dai il totale che annunceresti.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Read both hands, then say where the next card goes, if anywhere. A third card lies sideways.</source>
   <translation>Leggi le due mani, poi di’ a chi va la prossima carta, se serve. La terza carta sta di traverso.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Say the call aloud, then pick it by its number.</source>
   <translation>Fai l’annuncio ad alta voce, poi sceglilo con il suo numero.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Type the commission and press Enter, or build it from chips.</source>
   <translation>Scrivi la commissione e premi Invio, o componila con i gettoni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Read the cards. Type the winnings and press Enter, or build them from chips.</source>
   <translation>Leggi le carte. Scrivi la vincita e premi Invio, o componila con i gettoni.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Backspace takes a step back. Enter ends the coup.</source>
   <translation>Backspace torna indietro di un passo. Invio chiude il colpo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Another dealer has finished this coup. Below are the call and what became of each wager.</source>
   <translation>Un altro croupier ha finito questo colpo. Sotto ci sono l’annuncio e la sorte di ogni puntata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>The roads show every coup but the latest. Mark that one on the road with the gold frame.</source>
   <translation>I tabelloni mostrano ogni colpo tranne l’ultimo. Aggiungilo a quello con la cornice dorata.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Type what the chips are worth together, and press Enter.</source>
   <translation>Scrivi quanto valgono in tutto i gettoni e premi Invio.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Round stakes</source>
   <translation>Importi tondi</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Mixed stakes</source>
   <translation>Importi misti</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Awkward stakes</source>
   <translation>Importi difficili</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/skills.py" />
   <source>Real chips</source>
   <translation>Gettoni veri</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/store.py" />
   <source>Rescue takes it from its backup.</source>
   <translation>Il recupero lo riprende dal suo backup.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/store.py" />
   <source>There is no such trainee.</source>
   <translation>Questo allievo non esiste.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/store.py" />
   <source>Type the trainee’s name.</source>
   <translation>Scrivi il nome dell’allievo.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/store.py" />
   <source>There is already a trainee called {name}.</source>
   <translation>C’è già un allievo di nome {name}.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/whole_class/merging.py" />
   <source>The folder {folder} is not there, so its trainees are left out.</source>
   <translation>La cartella {folder} non c’è, quindi i suoi allievi sono esclusi.</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/whole_class/merging.py" />
   <source>{file}: {n} record was changed, is unreadable or follows a lost one (record {first}).</source>
   <translation>{file}: {n} registrazione è stata modificata, è illeggibile o ne segue una persa (registrazione {first}).</translation>
  </message>
  <message>
   <location filename="../../../tablekeeper/training/whole_class/merging.py" />
   <source>{file}: {n} records were changed, are unreadable or follow lost ones (the first is record {first}).</source>
   <translation>{file}: {n} registrazioni sono state modificate, sono illeggibili o ne seguono di perse (la prima è la {first}).</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/app.py" />
   <source>The window needs a screen, and there is none.</source>
   <translation>La finestra richiede uno schermo, che non c’è.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/app.py" />
   <source>For the commands, see --help.</source>
   <translation>Per i comandi, vedi --help.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/app.py" />
   <source>Check your choices in the menu, and that {file} is the right journal.</source>
   <translation>Controlla le tue scelte nel menu, e che {file} sia il registro giusto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/app.py" />
   <source>The rules {rules} were not used.</source>
   <translation>Le regole {rules} non sono state usate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/app.py" />
   <source>A supervisor must choose the rules {rules}: see Rules.</source>
   <translation>Le regole {rules} deve sceglierle un ispettore: vedi Regole.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/app.py" />
   <source>This shoe goes on under its own rules. {rules} starts with the next.</source>
   <translation>Questo sabot continua con le sue regole. {rules} parte dal prossimo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/deck_check.py" />
   <source>Deck check</source>
   <translation>Controllo del mazzo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/deck_check.py" />
   <source>All 52 cards were read. This deck is good to use.</source>
   <translation>Tutte le 52 carte sono state lette. Questo mazzo va bene.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/deck_check.py" />
   <source>{n} card to go. Lay several at a time.</source>
   <translation>Manca {n} carta. Posane diverse alla volta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/deck_check.py" />
   <source>{n} cards to go. Lay several at a time.</source>
   <translation>Mancano {n} carte. Posane diverse alla volta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/deck_check.py" />
   <source>Not read: {cards}.</source>
   <translation>Non lette: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/entry.py" />
   <source>The camera has already entered the {card}</source>
   <translation>La telecamera ha già inserito {card}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/entry.py" />
   <source>For another such card, press the key again.</source>
   <translation>Per un’altra carta uguale, premi di nuovo il tasto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/picture.py" />
   <source>Camera</source>
   <translation>Telecamera</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/picture.py" />
   <source>The camera is starting…</source>
   <translation>La telecamera si sta avviando…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>Not a card</source>
   <translation>Non è una carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>Is there one card too many at {hand}?</source>
   <translation>C’è una carta di troppo al {hand}?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>The camera sees something that it cannot read.</source>
   <translation>La telecamera vede qualcosa che non riesce a leggere.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>The camera cannot read it. Press its key, or lay it clear of the others.</source>
   <translation>La telecamera non riesce a leggerla. Premi il suo tasto, o scostala dalle altre.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>{hand}: which card is this?</source>
   <translation>{hand}: che carta è questa?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>It was taken back, but it is still on the felt. If it is another card, press that key.</source>
   <translation>È stata tolta, ma è ancora sul tappeto. Se è un’altra carta, premi quel tasto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>The camera is not sure. If it is another card, press that key.</source>
   <translation>La telecamera non è sicura. Se è un’altra carta, premi quel tasto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>{hand}: is this the {card}?</source>
   <translation>{hand}: questa carta è {card}?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>{hand}: {typed} was typed, but the camera sees {seen}</source>
   <translation>{hand}: digitato {typed}, ma la telecamera vede {seen}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>Keep {card}</source>
   <translation>Tieni {card}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>If the camera is right, correct the card.</source>
   <translation>Se la telecamera ha ragione, correggi la carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>If both are on the felt, press the key of the {card}.</source>
   <translation>Se sono entrambe sul tappeto, premi il tasto di {card}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/prompts.py" />
   <source>Use {card}</source>
   <translation>Usa {card}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>Set up the camera</source>
   <translation>Imposta la telecamera</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>Done</source>
   <translation>Fatto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>Swap the hands</source>
   <translation>Scambia le mani</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>Use the two halves</source>
   <translation>Usa le due metà</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>Start again</source>
   <translation>Ricomincia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>1. Choose the camera</source>
   <translation>1. Scegli la telecamera</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>2. Drag each area, or its corners, over its hand</source>
   <translation>2. Trascina ogni area, o i suoi angoli, sulla sua mano</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>3. Lay a few cards</source>
   <translation>3. Posa alcune carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>4. Check the whole deck</source>
   <translation>4. Controlla tutto il mazzo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>There is no picture yet.</source>
   <translation>Non c’è ancora un’immagine.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>{n} card was not read. Both its marked corners must show.</source>
   <translation>{n} carta non è stata letta. Devono vedersi entrambi gli angoli con l’indice.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>{n} cards were not read. Both marked corners of each must show.</source>
   <translation>{n} carte non sono state lette. Devono vedersi entrambi gli angoli con l’indice.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>{n} card is read well.</source>
   <translation>{n} carta si legge bene.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>{n} cards are read well.</source>
   <translation>{n} carte si leggono bene.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera/setup.py" />
   <source>No card is in sight. Cards laid now are not entered.</source>
   <translation>Nessuna carta in vista. Le carte posate ora non vengono inserite.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera_feed/feed.py" />
   <source>The camera has stopped. Turn it off and on again in the menu.</source>
   <translation>La telecamera si è fermata. Spegnila e riaccendila dal menu.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/camera_feed/feed.py" />
   <source>The camera’s picture has frozen. Unplug it and plug it in again.</source>
   <translation>L’immagine della telecamera si è bloccata. Scollegala e ricollegala.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/banner.py" />
   <source>Verdict</source>
   <translation>Verdetto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/banner.py" />
   <source>The rest are below</source>
   <translation>Le altre sono sotto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/bet_boxes.py" />
   <source>Bets</source>
   <translation>Puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/bet_boxes.py" />
   <source>* example price</source>
   <translation>* quota di esempio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/dispute_dialog.py" />
   <source>File the dispute</source>
   <translation>Archivia la contestazione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/dispute_dialog.py" />
   <source>A simulated coup is not filed against a dealer.</source>
   <translation>Un colpo simulato non si archivia a carico di un croupier.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/dispute_dialog.py" />
   <source>Give the date and time of the coup, like {example}.</source>
   <translation>Indica la data e l’ora del colpo, ad esempio {example}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/dispute_dialog.py" />
   <source>Filed. It counts for {dealer} in Pit, under Who needs help.</source>
   <translation>Archiviata. Conta per {dealer} in Sala, sotto Chi ha bisogno di aiuto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/dispute_dialog.py" />
   <source>Filed. It shows no error by {dealer}.</source>
   <translation>Archiviata. Non risulta alcun errore di {dealer}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/dispute_dialog.py" />
   <source>The table shows the money as owed only once the payment is recorded there.</source>
   <translation>Il tavolo mostra la somma come dovuta solo dopo che il pagamento vi è stato registrato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Press Enter and draw it, or touch or type a bet to add a wager first.</source>
   <translation>Premi Invio e tirala, o prima tocca o scrivi una puntata da aggiungere.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Draw it</source>
   <translation>Tirala</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>{hand}’s cards, as they lie</source>
   <translation>Le carte di {hand}, come sono sul tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>One key a card, then Enter. Touch a hand to change it.</source>
   <translation>Un tasto per carta, poi Invio. Tocca una mano per cambiarla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>These wagers seem to be two bettors’. A second bettor at seat 3 is 3b.</source>
   <translation>Queste puntate sembrano di due giocatori. Il secondo giocatore al posto 3 è 3b.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Which seat?</source>
   <translation>Quale posto?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>The result of {bet} depends on it.</source>
   <translation>Ne dipende l’esito di {bet}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Next</source>
   <translation>Avanti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Draw {hand}’s card from the shoe</source>
   <translation>Tira dal sabot la carta di {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>The report keeps the hands as they lay.</source>
   <translation>Nel verbale le mani restano com’erano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Enter goes on. Backspace takes the card back.</source>
   <translation>Invio prosegue. Backspace toglie la carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Give seats when more than one bettor is in dispute.</source>
   <translation>Indica i posti se la contestazione riguarda più giocatori.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Which bet?</source>
   <translation>Quale puntata?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>What was the stake?</source>
   <translation>Qual era l’importo?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Type the amount, then Enter.</source>
   <translation>Scrivi l’importo, poi Invio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Type the winnings paid, without the stake. Or T if it was taken, L if it was left alone.</source>
   <translation>Scrivi la vincita pagata, senza la puntata. Oppure T se è stata ritirata, L se lasciata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>What did the dealer do?</source>
   <translation>Che cosa ha fatto il croupier?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Touch its box, or type the first letters of its name and press Enter.</source>
   <translation>Tocca la sua casella, o scrivi le prime lettere del nome e premi Invio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Touch or type another bet to add a wager.</source>
   <translation>Tocca o scrivi un’altra puntata per aggiungerla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Whose wagers? Give the seats</source>
   <translation>Di chi sono? Indica i posti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Until then, each wager is answered alone.</source>
   <translation>Fino ad allora, ogni puntata ha la sua risposta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Dealt rightly.</source>
   <translation>Colpo regolare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/prompts.py" />
   <source>Misdealt.</source>
   <translation>Colpo irregolare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>Check</source>
   <translation>Controllo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>Incident report</source>
   <translation>Verbale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>Paste</source>
   <translation>Incolla</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>A wager cannot be read</source>
   <translation>Una puntata è illeggibile</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>The result waits for a card</source>
   <translation>Per l’esito manca una carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>Enter the hands as they lie</source>
   <translation>Inserisci le due mani come sono</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>Bring back</source>
   <translation>Ripristina</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>1. Enter the first hand’s cards, then the other’s, right or wrong.</source>
   <translation>1. Inserisci le carte di una mano, poi dell’altra, giuste o sbagliate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>2. Choose the bet and type its stake.</source>
   <translation>2. Scegli la puntata e scrivi l’importo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>3. Type what the dealer paid or took.</source>
   <translation>3. Scrivi quanto ha pagato o ritirato il croupier.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/screen.py" />
   <source>The answer shows as you type. The live table is not touched.</source>
   <translation>La risposta appare mentre scrivi. Il tavolo in gioco non cambia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/source_bar.py" />
   <source>Coup before</source>
   <translation>Colpo prima</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/source_bar.py" />
   <source>Last coup</source>
   <translation>Ultimo colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/source_bar.py" />
   <source>Changed by hand</source>
   <translation>Modificato a mano</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/source_bar.py" />
   <source>SIMULATED</source>
   <translation>SIMULATO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>To put right</source>
   <translation>Da sistemare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The differences cancel out</source>
   <translation>Le differenze si compensano</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Settled rightly: nobody owes anything</source>
   <translation>Liquidato bene: nessuno deve nulla</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The bettor on {bet} owes</source>
   <translation>Chi punta {bet} deve</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The bettor on {bet} is owed</source>
   <translation>Chi punta {bet} deve avere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Seat {seat} owes the house</source>
   <translation>Il posto {seat} deve alla casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The bettor owes the house</source>
   <translation>Il giocatore deve alla casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The house owes seat {seat}</source>
   <translation>La casa deve al posto {seat}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The house owes the bettor</source>
   <translation>La casa deve al giocatore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>The stake stays with the bettor</source>
   <translation>La puntata resta al giocatore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Push</source>
   <translation>Pari</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Due to the bettor</source>
   <translation>Spetta al giocatore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Due to the house</source>
   <translation>Spetta alla casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Stakes go back</source>
   <translation>Puntate restituite</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>A card is owed to</source>
   <translation>Spetta una carta a</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Dealt rightly</source>
   <translation>Colpo regolare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict.py" />
   <source>Misdealt. The right result is</source>
   <translation>Irregolare. L’esito giusto è</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict_panel.py" />
   <source>The cards as they should have been</source>
   <translation>Le carte come dovevano essere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict_panel.py" />
   <source>THE ARITHMETIC</source>
   <translation>I CONTI</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict_panel.py" />
   <source>Misdealt. It should have been:</source>
   <translation>Irregolare. Doveva essere:</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/verdict_panel.py" />
   <source>Not dealt to the end</source>
   <translation>Colpo non completato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_cells.py" />
   <source>+ another wager</source>
   <translation>+ altra puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_cells.py" />
   <source>+ a wager</source>
   <translation>+ una puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_grid.py" />
   <source>Wagers in dispute</source>
   <translation>Puntate contestate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>THE DEALER</source>
   <translation>IL CROUPIER</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>DUE</source>
   <translation>DOVUTO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>DIFFERENCE</source>
   <translation>DIFFERENZA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>Take this wager off</source>
   <translation>Togli questa puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>took the stake</source>
   <translation>l’ha ritirata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>left it alone</source>
   <translation>l’ha lasciata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/check/wager_model.py" />
   <source>paid {amount}, took the stake</source>
   <translation>ha pagato {amount} e ritirato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>Auditing</source>
   <translation>Verifica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>{n} coup: {winners}.</source>
   <translation>{n} colpo: {winners}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>{n} coups: {winners}.</source>
   <translation>{n} colpi: {winners}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>Tray</source>
   <translation>Cassa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>Last hash of {file}: {hash}</source>
   <translation>Ultimo hash di {file}: {hash}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>Staked {staked}; house win as due {win}.</source>
   <translation>Puntato {staked}; vincita dovuta alla casa {win}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>Overpaid {over}; underpaid {under}.</source>
   <translation>Pagato in più {over}; in meno {under}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/audit.py" />
   <source>Commission marked {marked}; collected {collected}; written off {written_off}.</source>
   <translation>Commissioni segnate {marked}; riscosse {collected}; abbuonate {written_off}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/backup.py" />
   <source>The journal is copied to {file}.</source>
   <translation>Il registro è copiato in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/class_.py" />
   <source>Reading the class</source>
   <translation>Lettura della classe</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/class_.py" />
   <source>There are no training records in {folder}.</source>
   <translation>Non ci sono registrazioni di addestramento in {folder}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/class_.py" />
   <source>{n} file</source>
   <translation>{n} file</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/class_.py" />
   <source>{n} files</source>
   <translation>{n} file</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/class_.py" />
   <source>{name}: {right} right out of {count}</source>
   <translation>{name}: {right} giuste su {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/class_.py" />
   <source>as {name}</source>
   <translation>come {name}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>Exporting</source>
   <translation>Esportazione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>Wrote {n} coup to {file}.</source>
   <translation>Scritto {n} colpo in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>Wrote {n} coups to {file}.</source>
   <translation>Scritti {n} colpi in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>{n} void coup is left out.</source>
   <translation>{n} colpo nullo è escluso.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>{n} void coups are left out.</source>
   <translation>{n} colpi nulli sono esclusi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>{n} void coup is included, because money moved on it.</source>
   <translation>{n} colpo nullo è incluso, perché vi è stato un movimento di denaro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>{n} void coups are included, because money moved on them.</source>
   <translation>{n} colpi nulli sono inclusi, perché vi è stato un movimento di denaro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/export.py" />
   <source>The journal is not as it was written, so the spreadsheet may be wrong or incomplete:</source>
   <translation>Il registro non è come fu scritto, quindi il foglio può essere errato o incompleto:</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/house.py" />
   <source>Name the supervisor with --by.</source>
   <translation>Indica l’ispettore con --by.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/house.py" />
   <source>PIN</source>
   <translation>PIN</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/house.py" />
   <source>Saved {file}.</source>
   <translation>Salvato {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/house.py" />
   <source>Nothing has been changed yet.</source>
   <translation>Non è ancora stato cambiato nulla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/house.py" />
   <source>The file changes nothing on this computer.</source>
   <translation>Il file non cambia nulla su questo computer.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Give the hub’s address after --url.</source>
   <translation>Indica l’indirizzo dell’hub dopo --url.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Write it as: {usage}</source>
   <translation>Scrivilo così: {usage}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Give --url, set {variable}, or join a hub in the window.</source>
   <translation>Indica --url, imposta {variable} o collegati a un hub nella finestra.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>No hub is named.</source>
   <translation>Non è indicato alcun hub.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>The hub at {place} is ready.</source>
   <translation>L’hub su {place} è pronto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>This address holds the password, and is shown only once.</source>
   <translation>Questo indirizzo contiene la password e viene mostrato una sola volta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>{name} is removed. Its files stay.</source>
   <translation>{name} è stato rimosso. I suoi file restano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Sending</source>
   <translation>Invio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Sent {n} record.</source>
   <translation>Inviata {n} registrazione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Sent {n} records.</source>
   <translation>Inviate {n} registrazioni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Fetching</source>
   <translation>Ricezione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Fetched {n} record.</source>
   <translation>Ricevuta {n} registrazione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/hub.py" />
   <source>Fetched {n} records.</source>
   <translation>Ricevute {n} registrazioni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/main.py" />
   <source>The output is incomplete, because the disk is full. Make room, then try again.</source>
   <translation>Il risultato è incompleto perché il disco è pieno. Libera spazio, poi riprova.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>{n} card seen</source>
   <translation>{n} carta vista</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>{n} cards seen</source>
   <translation>{n} carte viste</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>Pays</source>
   <translation>Paga</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>Wins</source>
   <translation>Vince</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>Pushes</source>
   <translation>Pari</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>House edge</source>
   <translation>Vantaggio della casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/odds.py" />
   <source>The edge is per unit staked, pushes included, before rounding to chips.</source>
   <translation>Il vantaggio è per unità puntata, pari compresi, prima dell’arrotondamento ai gettoni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/read.py" />
   <source>Reading</source>
   <translation>Lettura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/read.py" />
   <source>no cards</source>
   <translation>nessuna carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/read.py" />
   <source>A card marked ? was seen, but not read for sure. The table would ask about it.</source>
   <translation>Una carta segnata con ? è stata vista, ma non letta con certezza. Il tavolo chiederebbe conferma.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/report.py" />
   <source>Wrote {n} page to {file}.</source>
   <translation>Scritta {n} pagina in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/report.py" />
   <source>Wrote {n} pages to {file}.</source>
   <translation>Scritte {n} pagine in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rescue.py" />
   <source>Rescuing</source>
   <translation>Recupero</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/reset_pins.py" />
   <source>Removed: {names}. Enrol them again.</source>
   <translation>Rimossi: {names}. Registrali di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/reset_pins.py" />
   <source>The list of supervisors is now empty. Enrol them again.</source>
   <translation>L’elenco degli ispettori ora è vuoto. Registrali di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/roads.py" />
   <source>A number counts ties. On the last three roads R is red and B is blue; neither means a hand.</source>
   <translation>Un numero conta le Égalité. Negli ultimi tre tabelloni R è rosso e B è blu; nessuno dei due indica una mano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>--toml goes only with show, and not with --json.</source>
   <translation>--toml va solo con show, e non con --json.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>rules list takes no name. To see one set, use rules show.</source>
   <translation>rules list non vuole un nome. Per vedere delle regole, usa rules show.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>Name the file to check: tablekeeper rules check FILE</source>
   <translation>Indica il file da controllare: tablekeeper rules check FILE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>These rules can be used: {rules}.</source>
   <translation>Queste regole si possono usare: {rules}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>Warning: {text}</source>
   <translation>Attenzione: {text}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>{n} bet</source>
   <translation>{n} puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>{n} bets</source>
   <translation>{n} puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>shipped</source>
   <translation>incluse</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>{file} cannot be used. For its problems, run rules check on it.</source>
   <translation>{file} non si può usare. Per vederne i problemi, esegui rules check.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/rules.py" />
   <source>Less {rate}% commission.</source>
   <translation>Meno {rate}% di commissione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/simulate.py" />
   <source>Wrote {n} simulated coup to {file}.</source>
   <translation>Scritto {n} colpo simulato in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/simulate.py" />
   <source>Wrote {n} simulated coups to {file}.</source>
   <translation>Scritti {n} colpi simulati in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/simulate.py" />
   <source>{n} error was planted.</source>
   <translation>È stato inserito {n} errore apposta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/simulate.py" />
   <source>{n} errors were planted.</source>
   <translation>Sono stati inseriti {n} errori apposta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/wildcards.py" />
   <source>No file matches {pattern}.</source>
   <translation>Nessun file corrisponde a {pattern}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/worksheet.py" />
   <source>A worksheet is a PDF, so {file} must end in .pdf.</source>
   <translation>Una scheda è un PDF, quindi {file} deve finire in .pdf.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/worksheet.py" />
   <source>A stacking list has no answer key.</source>
   <translation>Un sabot preparato non ha soluzioni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/worksheet.py" />
   <source>--key-to needs --to as well, with another file for the questions.</source>
   <translation>--key-to richiede anche --to, con un altro file per le domande.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/worksheet.py" />
   <source>Setting the questions</source>
   <translation>Preparazione delle domande</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/worksheet.py" />
   <source>Writing the PDF</source>
   <translation>Scrittura del PDF</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/cli/worksheet.py" />
   <source>Answer key</source>
   <translation>Soluzioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/controller.py" />
   <source>It was moved or deleted, or its disk is not connected.</source>
   <translation>È stato spostato o eliminato, oppure il suo disco non è collegato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/controller.py" />
   <source>Settle it or void it before you change the journal.</source>
   <translation>Prima di cambiare registro, liquidalo o dichiaralo nullo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/controller.py" />
   <source>This journal held a PIN that does not count on this computer, for: {names}. Only the computer’s own supervisors and PINs are accepted.</source>
   <translation>Questo registro conteneva un PIN non valido su questo computer, per: {names}. Sono accettati solo gli ispettori e i PIN del computer.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/copies.py" />
   <source>No backup was made.</source>
   <translation>Il backup non è stato fatto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/faults.py" />
   <source>Something went wrong in Tablekeeper. The table shows what is saved: check the last card, then go on. The details are in {file}.</source>
   <translation>Qualcosa è andato storto in Tablekeeper. Il tavolo mostra ciò che è salvato: controlla l’ultima carta e continua. I dettagli sono in {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>Tableau</source>
   <translation>Tabella di tiro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>On {total}, {banker} always stands.</source>
   <translation>Con {total}, {banker} sta sempre.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>On {total}, {banker} draws when {player}’s third card is: {cards}.</source>
   <translation>Con {total}, {banker} tira quando la terza carta di {player} è: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>{hand}’s third card</source>
   <translation>Terza carta di {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>Keys</source>
   <translation>Tasti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>Keys and tableau</source>
   <translation>Tasti e tabella di tiro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>A two-card 8 or 9 in either hand ends the coup. Otherwise {player} draws on 0 to 5 and stands on 6 and 7. Then {banker} draws where the table shows ●.</source>
   <translation>Un 8 o un 9 con due carte, in una delle mani, chiude il colpo. Altrimenti {player} tira da 0 a 5 e sta con 6 e 7. Poi {banker} tira dove la tabella mostra ●.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>A training and checking aid for punto banco. It is not approved gaming equipment, and never advises a bet.</source>
   <translation>Un aiuto per imparare e controllare il punto banco. Non è un’attrezzatura da gioco omologata e non consiglia mai una puntata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>This table’s journal</source>
   <translation>Il registro di questo tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>Training records, house rules and settings</source>
   <translation>Archivio della scuola, regole della casa e impostazioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/help.py" />
   <source>Built with Qt for Python, under the LGPL version 3.</source>
   <translation>Realizzato con Qt for Python, con licenza LGPL versione 3.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>Take in a house file</source>
   <translation>Acquisisci un file della casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>Done by</source>
   <translation>Eseguito da</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>Save a house file</source>
   <translation>Salva un file della casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>It sets up another computer like this one. It holds no coups, answers or results.</source>
   <translation>Configura un altro computer come questo. Non contiene colpi, risposte o risultati.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>A PIN can be worked out from this file, so keep it as you would the PINs.</source>
   <translation>Da questo file si può ricavare un PIN: custodiscilo come i PIN stessi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>Save</source>
   <translation>Salva</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>Nothing on this computer is removed. The change goes on record.</source>
   <translation>Da questo computer non viene tolto nulla. La modifica resta a registro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/house_file.py" />
   <source>Take it in</source>
   <translation>Acquisiscilo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/journals.py" />
   <source>Journals</source>
   <translation>Registri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/journals.py" />
   <source>All files</source>
   <translation>Tutti i file</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/journals.py" />
   <source>Open a journal</source>
   <translation>Apri un registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Table, Train, Check, Review, Rules, Pit</source>
   <translation>Tavolo, Scuola, Controllo, Revisione, Regole, Sala</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Menu; full screen</source>
   <translation>Menu; schermo intero</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Use the camera</source>
   <translation>Usa la telecamera</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Anywhere</source>
   <translation>Ovunque</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Pit</source>
   <translation>Sala</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Review</source>
   <translation>Revisione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The bet line</source>
   <translation>La riga delle puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Seat by seat</source>
   <translation>Posto per posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The next card. 10 is a ten too</source>
   <translation>La prossima carta. Anche 10 è un dieci</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>A ten or court card, rank not given</source>
   <translation>Un dieci o una figura, senza dire quale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The suit of the card just entered</source>
   <translation>Il seme della carta appena inserita: ♠ ♥ ♦ ♣</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Take back the last card</source>
   <translation>Togli l’ultima carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Settle</source>
   <translation>Liquida</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Aim the next card at a hand</source>
   <translation>Dirigi la prossima carta a una mano</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Scroll a long settlement</source>
   <translation>Scorri una liquidazione lunga</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Keypad 1–9 0</source>
   <translation>Tastierino 1–9 0</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Ace to nine; a ten or court card</source>
   <translation>Dall’asso al nove; dieci o figura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Keypad . / * −</source>
   <translation>Tastierino . / * −</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Ten, jack, queen, king</source>
   <translation>Dieci, fante, donna, re</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Keypad +</source>
   <translation>Tastierino +</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Take back a card; with none out, repeat the wagers</source>
   <translation>Togli una carta; senza carte, ripeti le puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Keypad + +</source>
   <translation>Tastierino + +</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Take the wagers seat by seat</source>
   <translation>Prendi le puntate posto per posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Any number of wagers: seat, bet and stake</source>
   <translation>Quante puntate vuoi: posto, puntata e importo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>That hand, with the seat’s usual stake</source>
   <translation>Quella mano, con il solito importo del posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Take a wager off; all of a seat’s</source>
   <translation>Togli una puntata; tutte quelle di un posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The second bettor at a seat</source>
   <translation>Il secondo giocatore di un posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Complete a name; place the wagers; drop them</source>
   <translation>Completa un nome; piazza le puntate; scartale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>On an empty line: go seat by seat, also for late wagers</source>
   <translation>A riga vuota: vai posto per posto, anche per le puntate tardive</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Player; Banker. Digits first give a new stake</source>
   <translation>Punto; Banco. Le cifre prima danno un nuovo importo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The seat stays as it is; has no wager</source>
   <translation>Il posto resta com’è; non ha puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The tie. Again moves that stake to the next side bet</source>
   <translation>L’égalité. Di nuovo, sposta l’importo sulla puntata laterale seguente</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Erase a digit, or go back a seat</source>
   <translation>Cancella una cifra, o torna indietro di un posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Place the wagers now; drop them</source>
   <translation>Piazza subito le puntate; scartale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>A real card, then its suit if you like: S H D C</source>
   <translation>Una carta vera e, se vuoi, il suo seme: S H D C</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Take back a typing slip</source>
   <translation>Annulla un errore di battitura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Move between hands and wagers</source>
   <translation>Spostati tra mani e puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Go on: the other hand, the bet, the stake, what the dealer did</source>
   <translation>Avanti: l’altra mano, la puntata, l’importo, che cosa ha fatto il croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The dealer took the stake; left it</source>
   <translation>Il croupier ha ritirato la puntata; l’ha lasciata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Del</source>
   <translation>Canc</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Take a wager off</source>
   <translation>Togli una puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Other house rules; the incident report</source>
   <translation>Altre regole della casa; il verbale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Load the coup just dealt; again, the one before</source>
   <translation>Carica il colpo appena distribuito; di nuovo, quello prima</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Paste wagers from a spreadsheet</source>
   <translation>Incolla le puntate da un foglio di calcolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Start again, or bring back what was there before</source>
   <translation>Ricomincia, o riporta ciò che c’era prima</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Another table, alert or row</source>
   <translation>Un altro tavolo, avviso o riga</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Open that coup in Review</source>
   <translation>Apri quel colpo in Revisione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Go on to the next list</source>
   <translation>Passa all’elenco successivo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Space</source>
   <translation>Spazio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Mark an alert as seen</source>
   <translation>Segna un avviso come visto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Drill the chosen dealer’s errors</source>
   <translation>Esercizio sugli errori del croupier scelto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Refresh; the next page</source>
   <translation>Aggiorna; la pagina successiva</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>↑ ↓  Home End</source>
   <translation>↑ ↓  Home Fine</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Another coup</source>
   <translation>Un altro colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>One card back or on</source>
   <translation>Una carta indietro o avanti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>PgUp PgDn</source>
   <translation>Pag↑ Pag↓</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Another shoe</source>
   <translation>Un altro sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Shift+↑ ↓</source>
   <translation>Maiusc+↑ ↓</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Scroll the notes</source>
   <translation>Scorri le note</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The original, or the corrected coup</source>
   <translation>Il colpo originale, o quello corretto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Open this coup in Check</source>
   <translation>Apri questo colpo in Controllo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Go to a coup; the filters</source>
   <translation>Vai a un colpo; i filtri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>File the shift report</source>
   <translation>Archivia il rapporto di turno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The incident report; other reports and exports</source>
   <translation>Il verbale; altri rapporti ed esportazioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Tab  Shift+Tab</source>
   <translation>Tab  Maiusc+Tab</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>The next control; the one before</source>
   <translation>Il controllo successivo; quello precedente</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Another value</source>
   <translation>Un altro valore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/key_lists.py" />
   <source>Tick a box, or press a button</source>
   <translation>Spunta una casella, o premi un pulsante</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>New journal…</source>
   <translation>Nuovo registro…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Open a journal…</source>
   <translation>Apri un registro…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Back up the journal…</source>
   <translation>Backup del registro…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Show or hide</source>
   <translation>Mostra o nascondi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Full screen</source>
   <translation>Schermo intero</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>About Tablekeeper</source>
   <translation>Informazioni su Tablekeeper</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Quit</source>
   <translation>Esci</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Menu</source>
   <translation>Menu</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Hub…</source>
   <translation>Hub…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Beads</source>
   <translation>Segni del Bead plate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Layout from the dealer’s side</source>
   <translation>Tappeto visto dal croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Text size</source>
   <translation>Dimensione del testo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Language</source>
   <translation>Lingua</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Wagers</source>
   <translation>Puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Journal</source>
   <translation>Registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Save one for other computers…</source>
   <translation>Salvane uno per altri computer…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Take one in…</source>
   <translation>Acquisiscine uno…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Set up the camera…</source>
   <translation>Imposta la telecamera…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Guest display</source>
   <translation>Schermo per i clienti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>On monitor {number}: {name}</source>
   <translation>Sul monitor {number}: {name}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Ask road</source>
   <translation>Ask road</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>New journal</source>
   <translation>Nuovo registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>Back up the journal</source>
   <translation>Backup del registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/menu.py" />
   <source>As the system</source>
   <translation>Come il sistema</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Answering</source>
   <translation>Rispondere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Go back</source>
   <translation>Torna indietro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Train</source>
   <translation>Scuola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Course</source>
   <translation>Corso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Drills</source>
   <translation>Esercizi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Start the drill that is most needed</source>
   <translation>Avvia l’esercizio più necessario</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Mock table</source>
   <translation>Tavolo scuola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Progress</source>
   <translation>Progressi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Do the roads predict?</source>
   <translation>I tabelloni prevedono?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Shuffle and deal</source>
   <translation>Mescola e gioca</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Instructor</source>
   <translation>Istruttore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Press the gold button</source>
   <translation>Premi il pulsante dorato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Worksheets</source>
   <translation>Schede</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Save as PDF</source>
   <translation>Salva come PDF</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>The class</source>
   <translation>La classe</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Start a drill by its number</source>
   <translation>Avvia un esercizio con il suo numero</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Other stakes</source>
   <translation>Altri importi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Turn the pages</source>
   <translation>Sfoglia le pagine</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Go on, once you have read why</source>
   <translation>Prosegui, dopo aver letto il perché</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Another trainee</source>
   <translation>Un altro allievo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>New trainee</source>
   <translation>Nuovo allievo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Start the next right thing</source>
   <translation>Avvia il prossimo passo giusto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Another stage</source>
   <translation>Un’altra tappa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Start</source>
   <translation>Inizia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Skip to a stage that is not open yet</source>
   <translation>Salta a una tappa non ancora aperta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Skip the course</source>
   <translation>Salta il corso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>The choice, or the wager, that shows this key</source>
   <translation>La risposta, o la puntata, che mostra questo tasto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>The first, second or third of three choices</source>
   <translation>La prima, la seconda o la terza di tre risposte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Type an amount, then give it</source>
   <translation>Digita una cifra, poi confermala</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Take a wager; leave it</source>
   <translation>Ritira una puntata; lasciala</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Erase a digit, or take a step back</source>
   <translation>Cancella una cifra, o torna indietro di un passo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Show the rule</source>
   <translation>Mostra la regola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Progress, at the end of a round</source>
   <translation>Progressi, alla fine di un giro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>The hand that gets the card, or that won</source>
   <translation>La mano che riceve la carta, o che ha vinto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Deal the first four virtual cards; no more cards; finish the coup</source>
   <translation>Dai le prime quattro carte virtuali; basta carte; chiudi il colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>The result</source>
   <translation>L’esito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Pick a wager</source>
   <translation>Scegli una puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Call the supervisor</source>
   <translation>Chiama l’ispettore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Your own wagers, as at the table</source>
   <translation>Puntate tue, come al tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Other cards: real, virtual or from a list</source>
   <translation>Altre carte: vere, virtuali o da una lista</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Mark a wrong card; a wrong result</source>
   <translation>Segna una carta sbagliata; un risultato sbagliato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Mark wrong money; a wrong order</source>
   <translation>Segna una cifra sbagliata; un ordine sbagliato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Mark the burn or the cut; a missed irregularity</source>
   <translation>Segna la bruciatura o il taglio; un’irregolarità sfuggita</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Another skill</source>
   <translation>Un’altra abilità</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Pick a mistake</source>
   <translation>Scegli un errore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Replay that mistake, or else drill this skill</source>
   <translation>Ripeti quell’errore, oppure esercita questa abilità</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Replay all</source>
   <translation>Ripassa tutti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>By day</source>
   <translation>Per giorno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Bets that are drilled</source>
   <translation>Puntate in esercizio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>The school’s name</source>
   <translation>Nome della scuola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Your own items to judge</source>
   <translation>Le tue voci da valutare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Remove</source>
   <translation>Rimuovi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Results</source>
   <translation>Risultati</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Other computers</source>
   <translation>Altri computer</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Read again</source>
   <translation>Rileggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>One person?</source>
   <translation>Stessa persona?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/train_keys.py" />
   <source>Export</source>
   <translation>Esporta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Rescue what is readable…</source>
   <translation>Recupera la parte leggibile…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Try again</source>
   <translation>Riprova</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>The table cannot open</source>
   <translation>Il tavolo non si apre</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Open another journal…</source>
   <translation>Apri un altro registro…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Start a new journal…</source>
   <translation>Inizia un nuovo registro…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Check, Review, Train and Rules work meanwhile.</source>
   <translation>Intanto Controllo, Revisione, Scuola e Regole funzionano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Go on from the backup of {moment}…</source>
   <translation>Riparti dal backup ({moment})…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Rescue to a new journal</source>
   <translation>Recupera in un nuovo registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/desktop/unavailable.py" />
   <source>Restore to a new journal</source>
   <translation>Ripristina in un nuovo registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>Bet line</source>
   <translation>Riga della puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>3 banker 100</source>
   <translation>3 banco 100</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>Cancel</source>
   <translation>Annulla</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>Place</source>
   <translation>Piazza</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>Type it, or touch its box. It goes on record as entered after the cards.</source>
   <translation>Scrivila, o tocca la sua casella. Viene registrata come inserita dopo le carte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>Seat, bet and stake, as many as you like. 2b keeps the stake; 6x clears a seat.</source>
   <translation>Posto, puntata e importo, quante ne vuoi. 2b tiene l’importo; 6x libera un posto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/bet_line.py" />
   <source>Seat {seat}: {bet} comes off.</source>
   <translation>Posto {seat}: si toglie {bet}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/card_keys.py" />
   <source>Spades</source>
   <translation>Picche</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/card_keys.py" />
   <source>Hearts</source>
   <translation>Cuori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/card_keys.py" />
   <source>Diamonds</source>
   <translation>Quadri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/card_keys.py" />
   <source>Clubs</source>
   <translation>Fiori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/card_list.py" />
   <source>Cards</source>
   <translation>Carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/chip_rack.py" />
   <source>Chip rack</source>
   <translation>Gettoniera</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/chip_rack.py" />
   <source>The chip in hand is {amount}.</source>
   <translation>Il gettone in mano è da {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/chip_rack.py" />
   <source>Key in a stake of any amount.</source>
   <translation>Digita un importo qualsiasi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/chip_rack.py" />
   <source>Then touch a wager to take it off.</source>
   <translation>Poi tocca una puntata per toglierla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/chip_rack.py" />
   <source>Then touch a box to add this chip.</source>
   <translation>Poi tocca una casella per aggiungere questo gettone.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Take</source>
   <translation>Ritira</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Leave</source>
   <translation>Lascia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Pay</source>
   <translation>Paga</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Amount and chips</source>
   <translation>Importo e gettoni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Type it, or touch chips</source>
   <translation>Scrivilo, o tocca i gettoni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Type the amount</source>
   <translation>Scrivi l’importo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/paying.py" />
   <source>Answer</source>
   <translation>Rispondi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>Undo</source>
   <translation>Disfa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>With no stake keyed, a box gets the bettor’s usual one. Done brings back the card keys.</source>
   <translation>Senza importo, la casella prende quello solito del giocatore. Fatto riporta i tasti delle carte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>Key a stake, then touch its box</source>
   <translation>Digita un importo, poi tocca la casella</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>If {typed} was a wager, press {key}.</source>
   <translation>Se {typed} era una puntata, premi {key}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>Press + again to go seat by seat.</source>
   <translation>Premi ancora + per andare posto per posto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>no side bet</source>
   <translation>nessuna laterale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>same hand</source>
   <translation>stessa mano</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>decimal mark</source>
   <translation>virgola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>erase</source>
   <translation>cancella</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>as it is</source>
   <translation>com’è</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>new stake</source>
   <translation>nuovo importo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/editors/wager_prompts.py" />
   <source>back</source>
   <translation>indietro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/boxes.py" />
   <source>No wagers on this coup.</source>
   <translation>Nessuna puntata su questo colpo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/boxes.py" />
   <source>Limits: {limits}</source>
   <translation>Limiti: {limits}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/boxes.py" />
   <source>#{number}</source>
   <translation>n.{number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/boxes.py" />
   <source>+{count} more</source>
   <translation>ancora {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/dragging.py" />
   <source>Wager in hand</source>
   <translation>Puntata in esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/dragging.py" />
   <source>Take off</source>
   <translation>Togli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/entry_sign.py" />
   <source>What the keys enter</source>
   <translation>Che cosa inseriscono i tasti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/entry_sign.py" />
   <source>TAKING BETS</source>
   <translation>INSERISCI PUNTATE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/entry_sign.py" />
   <source>TAKING CARDS</source>
   <translation>INSERISCI CARTE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/felt.py" />
   <source>Felt</source>
   <translation>Tappeto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/hands.py" />
   <source>total {total}</source>
   <translation>totale {total}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/hands.py" />
   <source>VOID</source>
   <translation>NULLO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/hands.py" />
   <source>WINS</source>
   <translation>VINCE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/hands.py" />
   <source>NEXT</source>
   <translation>CARTA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/hands.py" />
   <source>CHANGE</source>
   <translation>CAMBIA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/layout.py" />
   <source>Betting layout</source>
   <translation>Tappeto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/layout.py" />
   <source>Touch to bet for another bettor at this seat.</source>
   <translation>Tocca per puntare per un altro giocatore di questo posto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/layout.py" />
   <source>commission owed</source>
   <translation>commissione dovuta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_fitting.py" />
   <source>WAGERS</source>
   <translation>PUNTATE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_fitting.py" />
   <source>TAKE</source>
   <translation>RITIRA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_fitting.py" />
   <source>RETURN</source>
   <translation>RESTITUISCI</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_fitting.py" />
   <source>PUSH</source>
   <translation>PARI</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_fitting.py" />
   <source>PAY</source>
   <translation>PAGA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_fitting.py" />
   <source>entered late</source>
   <translation>inserita in ritardo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_lines.py" />
   <source>mark {amount}</source>
   <translation>segna {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/list_lines.py" />
   <source>no chip for {amount}</source>
   <translation>manca il gettone per {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/prompt.py" />
   <source>{hand}, card {number}: 10, J, Q or K?</source>
   <translation>{hand}, {number}ª carta: 10, J, Q o K?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/prompt.py" />
   <source>Press S, H, D or C.</source>
   <translation>Premi S ♠, H ♥, D ♦ o C ♣.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/prompt.py" />
   <source>{hand}, card {number}: which suit?</source>
   <translation>{hand}, {number}ª carta: quale seme?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/prompt.py" />
   <source>What to do now</source>
   <translation>Che cosa fare ora</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/roads.py" />
   <source>Past coup</source>
   <translation>Colpo passato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/roads.py" />
   <source>amended</source>
   <translation>rettificato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/row_labels.py" />
   <source>* example</source>
   <translation>* esempio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/row_labels.py" />
   <source>touch a box to open</source>
   <translation>tocca per aprire</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/settlement.py" />
   <source>In chips: {chips}.</source>
   <translation>In gettoni: {chips}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/settlement.py" />
   <source>Settlement</source>
   <translation>Liquidazione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/settlement.py" />
   <source>House, this coup</source>
   <translation>Casa, questo colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/settlement.py" />
   <source>{count} more below</source>
   <translation>Ancora {count} più sotto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/settlement.py" />
   <source>Back to the top</source>
   <translation>Torna all’inizio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/shoe.py" />
   <source>{dealt} dealt · {burned} burned · {left} left</source>
   <translation>uscite {dealt} · bruciate {burned} · restano {left}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/shoe.py" />
   <source>Not yet seen, less {count} entered as 0</source>
   <translation>Non viste, meno {count} inserite come 0</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/shoe.py" />
   <source>Not yet seen</source>
   <translation>Non ancora viste</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/shoe.py" />
   <source>SHOE {number}</source>
   <translation>SABOT {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/side_bets.py" />
   <source>Side bets for seat {seat}</source>
   <translation>Puntate laterali del posto {seat}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/stacks.py" />
   <source>The stack in hand</source>
   <translation>La pila in esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/stacks.py" />
   <source>paid with {chips}</source>
   <translation>pagata con {chips}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/stake_painter.py" />
   <source>off</source>
   <translation>via</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/felt/stake_painter.py" />
   <source>take</source>
   <translation>ritira</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>Shoe {shoe} · No coups yet</source>
   <translation>Sabot {shoe} · Ancora nessun colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>Shoe {shoe} · Coup {coup} · amended</source>
   <translation>Sabot {shoe} · Colpo {coup} · rettificato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>Shoe {shoe} · Coup {coup}</source>
   <translation>Sabot {shoe} · Colpo {coup}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>Esc or a touch closes this</source>
   <translation>Per chiudere, Esc o un tocco</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>Ask road: a drawing rule, not a forecast.</source>
   <translation>Ask road: una regola di disegno, non una previsione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>If {hand} wins</source>
   <translation>Se vince {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/guest/board.py" />
   <source>Ask the dealer</source>
   <translation>Chiedere al croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/base.py" />
   <source>Hub logins</source>
   <translation>Accessi all’hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/base.py" />
   <source>On this computer, the variable {variable} names the hub.</source>
   <translation>Su questo computer l’hub è indicato dalla variabile {variable}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Hub</source>
   <translation>Hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>This computer’s login</source>
   <translation>Accesso di questo computer</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Paste this computer’s login here</source>
   <translation>Incolla qui l’accesso di questo computer</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Table or laptop</source>
   <translation>Tavolo o portatile</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Last heard from</source>
   <translation>Ultimo contatto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Tables and laptops</source>
   <translation>Tavoli e portatili</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Set a hub up…</source>
   <translation>Configura un hub…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Leave the hub</source>
   <translation>Lascia l’hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Carry on as a new file</source>
   <translation>Prosegui come nuovo file</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Join</source>
   <translation>Collegati</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>A hub gathers the records of every table and laptop for the podium or the instructor. This computer keeps its own records all the same, and never waits for the hub.</source>
   <translation>Un hub raccoglie le registrazioni di ogni tavolo e portatile per il podio o l’istruttore. Questo computer conserva comunque le proprie e non aspetta mai l’hub.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Whoever set the hub up makes a login for each computer: a table’s, a laptop’s or a podium’s.</source>
   <translation>Chi ha configurato l’hub crea un accesso per ogni computer: da tavolo, da portatile o da podio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Open a login file…</source>
   <translation>Apri un file di accesso…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Carry on as usual. Every entry is saved here, and is sent when the hub can take it.</source>
   <translation>Continua come al solito. Ogni inserimento è salvato qui e sarà inviato appena l’hub potrà riceverlo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>The hub keeps what it had. If this file is a restored backup, carry it on as a new file: the podium then shows both.</source>
   <translation>L’hub conserva ciò che aveva. Se questo file è una copia ripristinata, proseguilo come nuovo file: il podio li mostrerà entrambi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>{name} fetches from {place} into {folder}.</source>
   <translation>{name} riceve da {place} in {folder}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>{name} sends to {place}.</source>
   <translation>{name} invia a {place}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Open a login file</source>
   <translation>Apri un file di accesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Calling the hub</source>
   <translation>Collegamento all’hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Another computer is using the login {name}.</source>
   <translation>Un altro computer sta usando l’accesso {name}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Each needs its own. To use this one all the same, press Join again.</source>
   <translation>A ognuno serve il proprio. Per usare comunque questo, premi di nuovo Collegati.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Joining again takes a login from the administrator.</source>
   <translation>Per ricollegarsi serve un accesso dall’amministratore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>To leave, press again.</source>
   <translation>Per lasciare l’hub, premi di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Give the name of whoever allows this.</source>
   <translation>Indica il nome di chi lo autorizza.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>The hub holds its {n} record.</source>
   <translation>L’hub ne conserva {n} registrazione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>The hub holds all {n} of its records.</source>
   <translation>L’hub ne conserva tutte le {n} registrazioni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Never</source>
   <translation>Mai</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/dialog.py" />
   <source>Just now</source>
   <translation>Adesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub: calling</source>
   <translation>Hub: chiamata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Calling the hub.</source>
   <translation>Collegamento all’hub in corso.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub ✓</source>
   <translation>Hub ✓</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Up to date with the hub.</source>
   <translation>Allineato con l’hub.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub: behind</source>
   <translation>Hub: indietro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Catching up with the hub.</source>
   <translation>Allineamento con l’hub in corso.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub: waiting</source>
   <translation>Hub: attesa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>The hub is slow to answer.</source>
   <translation>L’hub tarda a rispondere.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub: offline</source>
   <translation>Hub: offline</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>The hub is offline.</source>
   <translation>L’hub è offline.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub: refused</source>
   <translation>Hub: rifiuto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>The hub cannot be used.</source>
   <translation>L’hub non è utilizzabile.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>Hub: check</source>
   <translation>Hub: verifica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/lamp.py" />
   <source>A file needs a supervisor.</source>
   <translation>Un file richiede un ispettore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/link.py" />
   <source>A supervisor should look at Hub, in the menu.</source>
   <translation>Un ispettore deve controllare Hub, nel menu.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Set a hub up</source>
   <translation>Configura un hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Prepare the database</source>
   <translation>Prepara il database</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Server</source>
   <translation>Server</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Its name on the network, or name:port</source>
   <translation>Il suo nome in rete, o nome:porta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Database</source>
   <translation>Database</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Administrator</source>
   <translation>Amministratore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Password</source>
   <translation>Password</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>A hub is a PostgreSQL database that every computer can reach. Preparing it again changes nothing, so come back here to add or remove logins. The administrator’s password is not kept.</source>
   <translation>Un hub è un database PostgreSQL raggiungibile da ogni computer. Prepararlo di nuovo non cambia nulla: torna qui per aggiungere o rimuovere accessi. La password dell’amministratore non viene conservata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Login</source>
   <translation>Accesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Does</source>
   <translation>Funzione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Fetches</source>
   <translation>Riceve</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Sends</source>
   <translation>Invia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Logins</source>
   <translation>Accessi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>New login</source>
   <translation>Nuovo accesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Such as Table 1</source>
   <translation>Per esempio Tavolo 1</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Podium</source>
   <translation>Podio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>A podium or an instructor reads every record, PIN hashes included. Trust it as a supervisor.</source>
   <translation>Un podio o un istruttore legge ogni registrazione, comprese le impronte dei PIN. Richiede la stessa fiducia di un ispettore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Save as a file…</source>
   <translation>Salva come file…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Copy</source>
   <translation>Copia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Join on this computer</source>
   <translation>Usa su questo computer</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>The login {name} is not saved or copied yet.</source>
   <translation>L’accesso {name} non è ancora stato salvato né copiato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>It is not offered again. To go on without it, press again.</source>
   <translation>Non verrà più proposto. Per proseguire senza, premi di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Fill in {field}.</source>
   <translation>Compila {field}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Add the login</source>
   <translation>Aggiungi l’accesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Only this computer can use these logins. For others, give the server’s name on the network.</source>
   <translation>Solo questo computer può usare questi accessi. Per gli altri, indica il nome del server in rete.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>The login {name} is made. Take it to its computer now: it is not offered again.</source>
   <translation>L’accesso {name} è stato creato. Portalo ora al suo computer: non sarà offerto di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Press Remove again to end {name}. Its files stay.</source>
   <translation>Premi di nuovo Rimuovi per chiudere {name}. I suoi file restano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Save the login</source>
   <translation>Salva l’accesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>Saved as {file}. It holds a password, so delete it once it is used.</source>
   <translation>Salvato come {file}. Contiene una password: eliminalo dopo l’uso.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/hub/setup.py" />
   <source>The login {name} is copied.</source>
   <translation>L’accesso {name} è stato copiato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/inputs/digit_pad.py" />
   <source>Erase</source>
   <translation>Cancella</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/inputs/route.py" />
   <source>Press 0 for a ten.</source>
   <translation>Per un dieci premi 0.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/inputs/route.py" />
   <source>For an ace, press A.</source>
   <translation>Per un asso premi A.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/dialog.py" />
   <source>Close</source>
   <translation>Chiudi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/files.py" />
   <source>No program here opens this kind of file. It is saved as {file}.</source>
   <translation>Nessun programma qui apre questo tipo di file. È salvato come {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/foot.py" />
   <source>Open it</source>
   <translation>Apri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/job_bar.py" />
   <source>The work stopped before it was finished. Try again.</source>
   <translation>Il lavoro si è fermato prima della fine. Riprova.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/number_field.py" />
   <source>{name}: less</source>
   <translation>{name}: meno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/number_field.py" />
   <source>{name}: more</source>
   <translation>{name}: più</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/problems.py" />
   <source>Not saved, so not entered.</source>
   <translation>Non salvato, quindi non inserito.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/rules_choice.py" />
   <source>House rules</source>
   <translation>Regole della casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/rules_choice.py" />
   <source>{rules} (this table)</source>
   <translation>{rules} (questo tavolo)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/saved_note.py" />
   <source>Saved as {file}.</source>
   <translation>Salvato come {file}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/signing.py" />
   <source>Ruled by</source>
   <translation>Deciso da</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/signing.py" />
   <source>Supervisor</source>
   <translation>Ispettore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/signing.py" />
   <source>Your name</source>
   <translation>Il tuo nome</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/signing.py" />
   <source>Reason</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/kit/signing.py" />
   <source>Type one, or press ↓ for the usual ones</source>
   <translation>Scrivilo, o premi ↓ per i più comuni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/language.py" />
   <source>There is no language {code}.</source>
   <translation>La lingua {code} non c’è.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Type wagers</source>
   <translation>Scrivi le puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Repeat the last wagers</source>
   <translation>Ripeti le ultime puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Undo the last change of wagers</source>
   <translation>Disfa l’ultima modifica alle puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Enter a wager late</source>
   <translation>Inserisci una puntata tardiva</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Correct one card</source>
   <translation>Correggi una carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Sign late wagers</source>
   <translation>Firma le puntate tardive</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Money still owed</source>
   <translation>Denaro ancora dovuto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Burn</source>
   <translation>Brucia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Cut card</source>
   <translation>Taglio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>New shoe</source>
   <translation>Nuovo sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Record what was paid</source>
   <translation>Registra quanto è stato pagato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Amend a settled coup</source>
   <translation>Rettifica un colpo liquidato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Commission boxes</source>
   <translation>Commissioni segnate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>Dealer and supervisors</source>
   <translation>Croupier e ispettori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/actions.py" />
   <source>It is there</source>
   <translation>C’è davvero</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/camera.py" />
   <source>The camera saw: {hands}.</source>
   <translation>La telecamera ha visto: {hands}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/camera.py" />
   <source>A card was not read.</source>
   <translation>Una carta non è stata letta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/camera.py" />
   <source>A card too many, or in the wrong hand</source>
   <translation>Una carta di troppo, o alla mano sbagliata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/camera.py" />
   <source>It was not</source>
   <translation>Non è così</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/camera.py" />
   <source>The cards were cleared, but the coup is not settled</source>
   <translation>Le carte sono state tolte, ma il colpo non è liquidato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/accept.py" />
   <source>Accept the {card}</source>
   <translation>Accetta la carta {card}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/accept.py" />
   <source>An earlier card was entered wrongly</source>
   <translation>Una carta precedente è stata inserita male</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/accept.py" />
   <source>A card from another deck</source>
   <translation>Una carta di un altro mazzo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/accept.py" />
   <source>The coup goes on with this card. The reason is recorded, and an audit reports the card.</source>
   <translation>Il colpo continua con questa carta. Il motivo resta a registro, e la verifica segnala la carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/accept.py" />
   <source>Accept</source>
   <translation>Accetta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>No coup has been settled yet.</source>
   <translation>Nessun colpo è stato ancora liquidato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>Void it</source>
   <translation>Dichiara nullo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>It was never dealt</source>
   <translation>Mai distribuito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>A card was entered wrongly</source>
   <translation>Una carta è stata inserita male</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>A wager was entered wrongly</source>
   <translation>Una puntata è stata inserita male</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>Amend</source>
   <translation>Rettifica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>Touch a wrong card, or choose it with ← and →, then enter the right one.</source>
   <translation>Tocca la carta sbagliata, o sceglila con ← e →, poi inserisci quella giusta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>Before it was amended: {coup}.</source>
   <translation>Prima della rettifica: {coup}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>The coup ends before the {cards}.</source>
   <translation>Il colpo finisce prima di: {cards}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>Take back what was not dealt.</source>
   <translation>Togli ciò che non è stato distribuito.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend.py" />
   <source>Say how the bettors were paid: as the felt showed, or as the screen showed.</source>
   <translation>Indica come sono stati pagati i giocatori: secondo il tappeto o secondo lo schermo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>Change a wager</source>
   <translation>Cambia una puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>Change</source>
   <translation>Cambia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>Touch a wager, or type its seat, bet and stake. A stake of 0 takes it off.</source>
   <translation>Tocca una puntata, o scrivi posto, puntata e importo. Con importo 0 si toglie.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>How were the bettors paid?</source>
   <translation>Come sono stati pagati i giocatori?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>As the felt showed</source>
   <translation>Secondo il tappeto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>As the screen showed</source>
   <translation>Secondo lo schermo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>The differences are owed.</source>
   <translation>Le differenze sono dovute.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/amend_wagers.py" />
   <source>Only the entry was wrong.</source>
   <translation>Era errato solo l’inserimento.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>No commission is owed.</source>
   <translation>Nessuna commissione da riscuotere.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Owes</source>
   <translation>Deve</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Amount</source>
   <translation>Importo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>The bettor left without paying</source>
   <translation>Il giocatore è andato via senza pagare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Waived by the house</source>
   <translation>Abbuonata dalla casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Bettor leaves</source>
   <translation>Il giocatore si alza</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Collect instead</source>
   <translation>Riscuoti invece</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Write off…</source>
   <translation>Abbuona…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Write off</source>
   <translation>Abbuona</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Give back</source>
   <translation>Restituisci</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Collect</source>
   <translation>Riscuoti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Wrote off {amount} for seat {seat}.</source>
   <translation>Abbuonato al posto {seat}: {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Gave {amount} back to seat {seat}.</source>
   <translation>Restituito al posto {seat}: {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Collected {amount} from seat {seat}.</source>
   <translation>Riscosso dal posto {seat}: {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/commission.py" />
   <source>Seat {seat} is free. Its wagers will not be repeated.</source>
   <translation>Il posto {seat} è libero. Le sue puntate non saranno ripetute.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/dealer_choice.py" />
   <source>Dealer on duty</source>
   <translation>Croupier di turno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/dealer_choice.py" />
   <source>Take off the list</source>
   <translation>Togli dall’elenco</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/dealer_choice.py" />
   <source>This name is new, and will join the list of dealers.</source>
   <translation>Questo nome è nuovo ed entrerà nell’elenco dei croupier.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/dealer_choice.py" />
   <source>Pick the dealer with ↑ and ↓, or type a new name.</source>
   <translation>Scegli il croupier con ↑ e ↓, o digita un nome nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/drawn.py" />
   <source>Cards in shoe order</source>
   <translation>Carte in ordine di uscita</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/face_up.py" />
   <source>Record the ruling</source>
   <translation>Registra la decisione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/face_up.py" />
   <source>Enter the card.</source>
   <translation>Inserisci la carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/late.py" />
   <source>No late wager is waiting for a signature.</source>
   <translation>Nessuna puntata tardiva attende una firma.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/late.py" />
   <source>Stake before</source>
   <translation>Importo prima</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/late.py" />
   <source>Stake after</source>
   <translation>Importo dopo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/late.py" />
   <source>Cards known</source>
   <translation>Carte note</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/late.py" />
   <source>Sign only if the chips lay so before the first card. Unsigned, a late wager stays a finding.</source>
   <translation>Firma solo se i gettoni erano così prima della prima carta. Senza firma, una puntata tardiva resta un’anomalia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/late.py" />
   <source>Sign for this coup</source>
   <translation>Firma per questo colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/lists.py" />
   <source>Due</source>
   <translation>Dovuto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>Order not known</source>
   <translation>Ordine non noto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>Money has moved</source>
   <translation>Gettoni già mossi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>A card was drawn in error</source>
   <translation>Una carta è stata tirata per errore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>A card went to the wrong hand</source>
   <translation>Una carta è andata alla mano sbagliata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>A card was missed</source>
   <translation>Una carta non è stata tirata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>Coup {number}, just settled</source>
   <translation>Colpo {number}, appena liquidato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>Enter every card as it left the shoe. Say where it was put: ← or →, or touch the card.</source>
   <translation>Inserisci ogni carta come è uscita dal sabot. Indica dove è finita: ← o →, o tocca la carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/misdeal.py" />
   <source>Add an unseen card</source>
   <translation>Carta non vista</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>in force</source>
   <translation>in vigore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>Start the shoe</source>
   <translation>Apri il sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>This shoe still has {n} card.</source>
   <translation>Questo sabot ha ancora {n} carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>This shoe still has {n} cards.</source>
   <translation>Questo sabot ha ancora {n} carte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>It cannot be taken up again.</source>
   <translation>Non si potrà riprendere.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>Commission of {amount} is still owed. It stays in the boxes until it is collected.</source>
   <translation>Ci sono ancora commissioni per {amount}. Restano nelle caselle finché non si riscuotono.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>{n} coups have late wagers that nobody has signed for.</source>
   <translation>{n} colpi hanno puntate tardive non firmate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>Wrong payments are still to be put right.</source>
   <translation>Ci sono pagamenti errati ancora da sistemare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>The house owes bettors {amount}.</source>
   <translation>La casa deve ai giocatori {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/new_shoe.py" />
   <source>Bettors owe the house {amount}.</source>
   <translation>I giocatori devono alla casa {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/owed.py" />
   <source>The differences cancel out.</source>
   <translation>Le differenze si compensano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/owed.py" />
   <source>No wrong payment is waiting to be put right.</source>
   <translation>Non ci sono pagamenti errati da sistemare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/owed.py" />
   <source>Move the chips first, then record it here.</source>
   <translation>Prima muovi i gettoni, poi registralo qui.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/owed.py" />
   <source>This seat was put right</source>
   <translation>Questo posto è stato sistemato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/owed.py" />
   <source>Seat {seat} was put right for coup {coup} of shoe {shoe}.</source>
   <translation>Il posto {seat} è stato sistemato per il colpo {coup} del sabot {shoe}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>No wager of this shoe has been decided yet.</source>
   <translation>Nessuna puntata di questo sabot è ancora decisa.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>Paid against due</source>
   <translation>Pagato e dovuto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>Winnings handed over</source>
   <translation>Vincita consegnata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>The stake was taken</source>
   <translation>La puntata è stata ritirata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>The differences were put right</source>
   <translation>Le differenze sono state sistemate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>Record it</source>
   <translation>Registra</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/paid.py" />
   <source>This wager was amended away, so nothing was due on it.</source>
   <translation>Questa puntata è stata tolta con una rettifica, quindi nulla era dovuto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/shoes.py" />
   <source>void</source>
   <translation>nullo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>Supervisor’s name</source>
   <translation>Nome dell’ispettore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>New PIN, 4 to 12 digits</source>
   <translation>Nuovo PIN, 4–12 cifre</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>The PIN again</source>
   <translation>Ripeti il PIN</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>Supervisors</source>
   <translation>Ispettori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>Supervisors hold for every journal on this computer. Once one is enrolled, rulings, corrections of money, fills, credits, rule changes and table tests need a PIN.</source>
   <translation>Gli ispettori valgono per ogni registro di questo computer. Se ce n’è uno, per decisioni, correzioni di denaro, rifornimenti, rientri, cambi di regole ed esami serve un PIN.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>Enrol</source>
   <translation>Aggiungi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/staff.py" />
   <source>The two PINs differ.</source>
   <translation>I due PIN sono diversi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Closing count</source>
   <translation>Conta di chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Fills, credits and drop</source>
   <translation>Rifornimenti, rientri e drop</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Chips of {value}</source>
   <translation>Gettoni da {value}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Slip number</source>
   <translation>Numero del buono</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Plus or minus</source>
   <translation>Più o meno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Add a fill</source>
   <translation>+ Rifornimento</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Add a credit</source>
   <translation>+ Rientro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Add drop</source>
   <translation>+ Drop</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>{text} is not a number of chips.</source>
   <translation>{text} non è un numero di gettoni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Use the last closing count: {amount}</source>
   <translation>Usa l’ultima chiusura: {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Opening count</source>
   <translation>Conta di apertura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Record the closing count</source>
   <translation>Registra la chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Record the opening count</source>
   <translation>Registra l’apertura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>{n} earlier one is in the report.</source>
   <translation>{n} precedente è nel rapporto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>{n} earlier ones are in the report.</source>
   <translation>{n} precedenti sono nel rapporto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>No fill or credit so far.</source>
   <translation>Finora nessun rifornimento né rientro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Earlier, as a total</source>
   <translation>In precedenza, in totale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>slip {number}</source>
   <translation>buono {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>So far</source>
   <translation>Finora</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>At the last closing</source>
   <translation>All’ultima chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Enter each as it happens, with its slip’s number. A minus corrects an earlier one.</source>
   <translation>Registra subito ogni movimento, con il numero del buono. Il segno meno ne corregge uno precedente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>This differs from the last closing count by {amount}.</source>
   <translation>Differisce dall’ultima conta di chiusura di {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>This is the same as the last closing count.</source>
   <translation>È uguale all’ultima conta di chiusura.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Enter how many of each chip the tray holds.</source>
   <translation>Inserisci quanti gettoni di ogni taglio ci sono in cassa.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Recorded. {what}</source>
   <translation>Registrato. {what}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/tray.py" />
   <source>Enter the amount first.</source>
   <translation>Prima inserisci l’importo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/void.py" />
   <source>Void coup {number}</source>
   <translation>Dichiara nullo il colpo {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/void.py" />
   <source>The order of the cards is not known</source>
   <translation>L’ordine delle carte non è noto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/void.py" />
   <source>Too few cards left</source>
   <translation>Restano troppo poche carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/void.py" />
   <source>It was entered by mistake</source>
   <translation>È stato inserito per errore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/void.py" />
   <source>The coup was never dealt</source>
   <translation>Il colpo non è mai stato distribuito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/dialogs/void.py" />
   <source>Stakes go back, the roads get no mark and the cards return to the shoe.</source>
   <translation>Le puntate si restituiscono, i tabelloni non si segnano e le carte tornano nel sabot.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/owed_notice.py" />
   <source>Seat {seat}, coup {coup}</source>
   <translation>Posto {seat}, colpo {coup}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/owed_notice.py" />
   <source>Seat {seat}, shoe {shoe}, coup {coup}</source>
   <translation>Posto {seat}, sabot {shoe}, colpo {coup}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/owed_notice.py" />
   <source>bettor owes {amount}</source>
   <translation>il giocatore deve {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/owed_notice.py" />
   <source>house owes {amount}</source>
   <translation>la casa deve {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/owed_notice.py" />
   <source>STILL OWED</source>
   <translation>ANCORA DOVUTO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/owed_notice.py" />
   <source>Put right</source>
   <translation>Regola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Repeat</source>
   <translation>Ripeti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Settle needs a complete coup.</source>
   <translation>Si liquida a colpo completo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Sign</source>
   <translation>Firma</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>{hand}, card {number}: enter the right card</source>
   <translation>{hand}, carta {number}: inserisci quella giusta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>The other cards stay. {key} picks the card before it.</source>
   <translation>Le altre carte restano. {key} sceglie la carta precedente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>This is the card just entered. Another card’s suit is asked next.</source>
   <translation>È la carta appena inserita. Poi verrà chiesto il seme di un’altra.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Last coup.</source>
   <translation>Ultimo colpo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>One more coup after this.</source>
   <translation>Ancora un colpo dopo questo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Burn {n} card</source>
   <translation>Brucia {n} carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Burn {n} cards</source>
   <translation>Brucia {n} carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Then take bets.</source>
   <translation>Poi accetta le puntate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Enter it, then burn that many more. Tens and court cards count 10.</source>
   <translation>Inseriscila, poi bruciane quante ne indica. Dieci e figure valgono 10.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Turn one card for the burn</source>
   <translation>Scopri una carta per la bruciatura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Next card: {hand}</source>
   <translation>Prossima carta: {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>End of the shoe</source>
   <translation>Fine del sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Finish paying, then start a new shoe.</source>
   <translation>Finisci di pagare, poi apri un nuovo sabot.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>The boxes hold {amount}.</source>
   <translation>Totale nelle caselle: {amount}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>End of the shoe: collect the commission</source>
   <translation>Fine del sabot: riscuoti le commissioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Coup {number} is void: stakes go back</source>
   <translation>Colpo {number} nullo: puntate restituite</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Coup {number} settled: {result}</source>
   <translation>Colpo {number} liquidato: {result}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>The next bet or card starts the next coup.</source>
   <translation>Una puntata o una carta apre il prossimo colpo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Money has already moved: put right only the differences listed, then press P.</source>
   <translation>I gettoni si sono già mossi: sistema solo le differenze elencate, poi premi P.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Start the next coup with the card that was held over.</source>
   <translation>Apri il prossimo colpo con la carta tenuta da parte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>A free hand, with no wagers: start it with the {cards}.</source>
   <translation>Colpo a vuoto, senza puntate: aprilo con {cards}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>The first card goes to {hand}.</source>
   <translation>La prima carta va a {hand}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Check the limits</source>
   <translation>Controlla i limiti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>More bets, or enter the first card</source>
   <translation>Altre puntate, o inserisci la prima carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Burn {n} card, then take bets</source>
   <translation>Brucia {n} carta, poi accetta le puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Burn {n} cards, then take bets</source>
   <translation>Brucia {n} carte, poi accetta le puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>The {card} was turned.</source>
   <translation>Carta scoperta: {card}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/prompts.py" />
   <source>Place bets, or enter the first card</source>
   <translation>Piazza le puntate o inserisci la prima carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/view.py" />
   <source>No wagers yet.

Pick a chip and touch a box, or press B and type 3 banker 100.

F1 lists the keys.</source>
   <translation>Ancora nessuna puntata.

Scegli un gettone e tocca una casella, o premi B e scrivi 3 banco 100.

F1 elenca i tasti.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/view.py" />
   <source>Not settled yet: {n} more wager is listed</source>
   <translation>Non ancora liquidato: c’è {n} altra puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/view.py" />
   <source>Not settled yet: {n} more wagers are listed</source>
   <translation>Non ancora liquidato: ci sono altre {n} puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/view.py" />
   <source>Take and pay what the list now shows, then press Enter again.</source>
   <translation>Ritira e paga ciò che l’elenco mostra ora, poi premi di nuovo Invio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/view.py" />
   <source>If the wager was on the felt in time, press {key} to enter it late.</source>
   <translation>Se la puntata era sul tappeto in tempo, premi {key} per inserirla come tardiva.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/live_table/view.py" />
   <source>Check the card and enter it again.</source>
   <translation>Controlla la carta e inseriscila di nuovo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/document.py" />
   <source>Page {number} of {count}</source>
   <translation>Pagina {number} di {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Table test {number}</source>
   <translation>Esame al tavolo {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Table test: {verdict}</source>
   <translation>Esame al tavolo: {verdict}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Remarks</source>
   <translation>Note</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Trainee</source>
   <translation>Allievo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>About this record</source>
   <translation>Su questo verbale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Tablekeeper is a training aid. The instructor set the pass marks.</source>
   <translation>Tablekeeper è un aiuto didattico. Le soglie le ha fissate l’istruttore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Check value of the stored result: {hash}</source>
   <translation>Valore di controllo del risultato salvato: {hash}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Paper</source>
   <translation>Prova</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Time used</source>
   <translation>Tempo impiegato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Pace</source>
   <translation>Ritmo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>How it went</source>
   <translation>Svolgimento</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Set by</source>
   <translation>Preparato da</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>School</source>
   <translation>Scuola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Filing</source>
   <translation>Archiviazione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Marks</source>
   <translation>Voti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Skill</source>
   <translation>Materia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Right answers</source>
   <translation>Risposte giuste</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Score</source>
   <translation>Punteggio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Fewer than {count} answers get no percentage. The pass mark still applies to them.</source>
   <translation>Con meno di {count} risposte non si dà una percentuale. La soglia vale comunque.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Judged by the instructor</source>
   <translation>Giudizio dell’istruttore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Met</source>
   <translation>Superato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Not met</source>
   <translation>Non superato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Errors</source>
   <translation>Errori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Where</source>
   <translation>Dove</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>What was done</source>
   <translation>Che cosa si è fatto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>What was due</source>
   <translation>Che cosa andava fatto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/exam_record.py" />
   <source>Why</source>
   <translation>Perché</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_dialog.py" />
   <source>Open it to print</source>
   <translation>Apri per stampare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_dialog.py" />
   <source>Anything left blank is printed as a line to fill in by hand.</source>
   <translation>Ciò che resta vuoto è stampato come riga da compilare a mano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_dialog.py" />
   <source>PDF documents (*.pdf)</source>
   <translation>Documenti PDF (*.pdf)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Decision</source>
   <translation>Decisione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Decided by</source>
   <translation>Deciso da</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Incident report: SIMULATED play</source>
   <translation>Verbale: gioco SIMULATO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Tablekeeper is a training and checking aid, not approved gaming equipment.</source>
   <translation>Tablekeeper è un aiuto didattico e di controllo, non un’attrezzatura da gioco omologata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Also on record</source>
   <translation>Altro a registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Witness</source>
   <translation>Testimone</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Rules in force</source>
   <translation>Regole in vigore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Record</source>
   <translation>Registrazione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Journal’s last hash</source>
   <translation>Ultimo hash del registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Entered by hand on the Check screen</source>
   <translation>Inserita a mano nella schermata Controllo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>Taken from {file}, then changed by hand on the Check screen</source>
   <translation>Presa da {file}, poi modificata a mano nella schermata Controllo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>The cards as first recorded</source>
   <translation>Le carte registrate all’inizio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>The cards as amended</source>
   <translation>Le carte dopo la rettifica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>The cards as they lay</source>
   <translation>Le carte com’erano sul tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>The rule</source>
   <translation>La regola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>The money</source>
   <translation>Il denaro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/incident_report.py" />
   <source>The dealer</source>
   <translation>Il croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Rule card: {rules}</source>
   <translation>Scheda delle regole: {rules}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Tablekeeper is a training and checking aid.</source>
   <translation>Tablekeeper è un aiuto didattico e di controllo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Procedure</source>
   <translation>Procedura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Third card</source>
   <translation>Terza carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>A two-card 8 or 9 in either hand ends the coup. Otherwise {player} draws on 0 to {most}, and then {banker} follows this table.</source>
   <translation>Un 8 o un 9 con due carte, in una delle mani, chiude il colpo. Altrimenti {player} tira da 0 a {most}, poi {banker} segue questa tabella.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Pay tables and limits</source>
   <translation>Pagamenti e limiti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>The first line that fits decides; otherwise the bet loses. The stake stays with a winner.</source>
   <translation>Decide la prima riga che corrisponde; altrimenti la puntata perde. A chi vince resta la puntata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Value of {player}’s third card</source>
   <translation>Valore della terza carta di {player}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>{banker} has</source>
   <translation>{banker} ha</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>stood</source>
   <translation>sta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/rule_card.py" />
   <source>Draws</source>
   <translation>Tira</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Tables</source>
   <translation>Tavoli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Trays</source>
   <translation>Casse</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Fills and credits</source>
   <translation>Rifornimenti e rientri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Findings</source>
   <translation>Anomalie</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Corrections and rulings</source>
   <translation>Correzioni e decisioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Files</source>
   <translation>File</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Currencies</source>
   <translation>Valute</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>{n} more was void.</source>
   <translation>In più, {n} colpo nullo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>{n} more were void.</source>
   <translation>In più, {n} colpi nulli.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Dealt by {names}.</source>
   <translation>Croupier: {names}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Win as due</source>
   <translation>Vincita dovuta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>no wagers on record</source>
   <translation>nessuna puntata registrata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Theoretical win</source>
   <translation>Vincita teorica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>on stakes of {amount}</source>
   <translation>su {amount} puntati</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>normally ± {amount}</source>
   <translation>di norma ± {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>no tray count</source>
   <translation>nessuna conta di cassa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Hold</source>
   <translation>Hold</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>{n} closing count</source>
   <translation>{n} conta di chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>{n} closing counts</source>
   <translation>{n} conte di chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>win ÷ drop</source>
   <translation>vincita ÷ drop</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>of the {amount} won between tray counts</source>
   <translation>sui {amount} vinti tra le conte di cassa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>no closing count</source>
   <translation>nessuna conta di chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>no drop entered</source>
   <translation>nessun drop registrato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>What is still open</source>
   <translation>In sospeso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>A spreadsheet does not say what has been put right.</source>
   <translation>Un foglio di calcolo non dice che cosa è stato sistemato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Nothing on record in this part.</source>
   <translation>Non risulta nulla in questa parte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Nothing on record.</source>
   <translation>Non risulta nulla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Findings: the gravest {shown} of {count} incidents</source>
   <translation>Anomalie: gli episodi più gravi, {shown} su {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Finding</source>
   <translation>Anomalia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Correction</source>
   <translation>Correzione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>The record</source>
   <translation>Il registro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>The detail follows.</source>
   <translation>Segue il dettaglio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>For the detail, choose Save &gt; Shift report with detail in Review.</source>
   <translation>Per il dettaglio, scegli Salva &gt; Rapporto di turno con dettaglio in Revisione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>Lines left off this page: {lists}.</source>
   <translation>Righe omesse da questa pagina: {lists}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_front.py" />
   <source>{file}, to record {number}. Last hash: {hash}</source>
   <translation>{file}, fino alla registrazione {number}. Ultimo hash: {hash}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>{heading}: {shown} of {count} shown</source>
   <translation>{heading}: {shown} su {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>What happened</source>
   <translation>Che cosa è successo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Not closed</source>
   <translation>Non chiusa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Currency</source>
   <translation>Valuta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Period</source>
   <translation>Periodo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Opening</source>
   <translation>Apertura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Closing</source>
   <translation>Chiusura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Win to expect</source>
   <translation>Vincita attesa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Gap</source>
   <translation>Scarto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Gap = closing + credits + drop − opening − fills − win to expect, which is the win by the journal less commission not collected and overpayments on record.</source>
   <translation>Scarto = chiusura + rientri + drop − apertura − rifornimenti − vincita attesa, cioè la vincita da registro meno le commissioni non riscosse e i pagamenti in eccesso registrati.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Gap = closing + credits + drop − opening − fills − win by the journal.</source>
   <translation>Scarto = chiusura + rientri + drop − apertura − rifornimenti − vincita da registro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Opened earlier</source>
   <translation>Aperta in precedenza</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_lists.py" />
   <source>Kind</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>{n} more is not printed.</source>
   <translation>C’è {n} altra voce, non stampata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>{n} more are not printed.</source>
   <translation>Ci sono altre {n} voci, non stampate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>no symbol</source>
   <translation>senza simbolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Totals by bet</source>
   <translation>Totali per puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Totals by seat</source>
   <translation>Totali per posto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Totals by dealer</source>
   <translation>Totali per croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Totals by shoe</source>
   <translation>Totali per sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Totals by the date on which each shoe began</source>
   <translation>Totali per data di inizio del sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Not recorded</source>
   <translation>Non registrato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Staked</source>
   <translation>Puntato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>House win</source>
   <translation>Vincita casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>All</source>
   <translation>Totale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Commission due against collected</source>
   <translation>Commissioni dovute e riscosse</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Collected</source>
   <translation>Riscosso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Written off</source>
   <translation>Abbuonato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Outstanding</source>
   <translation>Da riscuotere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_money.py" />
   <source>Commission that was marked or collected outside this part is not counted.</source>
   <translation>La commissione segnata o riscossa al di fuori di questa parte non è conteggiata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_report.py" />
   <source>{file} must end in .pdf.</source>
   <translation>{file} deve finire in .pdf.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_report.py" />
   <source>There is nothing to report for {part}.</source>
   <translation>Non c’è nulla da riportare per {part}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_report.py" />
   <source>Review lists them all. A report of a shorter period prints the rest.</source>
   <translation>Revisione elenca tutto. Il rapporto di un periodo più breve stampa il resto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_report.py" />
   <source>Rules in force: {rules}</source>
   <translation>Regole in vigore: {rules}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_report.py" />
   <source>Winners are paid in full, and their commission is marked in the boxes.</source>
   <translation>Le vincite si pagano per intero, e la commissione si segna nelle caselle.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_roads.py" />
   <source>Roads</source>
   <translation>Tabelloni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_roads.py" />
   <source>On the three small roads, red marks print dark and blue ones pale. Neither means a hand.</source>
   <translation>Nei tre tabelloni piccoli, i segni rossi sono stampati scuri e i blu chiari. Nessuno dei due indica una mano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_roads.py" />
   <source>These are the last {shown} of {count} shoes.</source>
   <translation>Sono gli ultimi {shown} sabot su {count}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_roads.py" />
   <source>Shoe {name}</source>
   <translation>Sabot {name}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_roads.py" />
   <source>Last {count} coups</source>
   <translation>Ultimi {count} colpi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>{names} and {count} more</source>
   <translation>{names} e altri {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>{n} table</source>
   <translation>{n} tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>{n} tables</source>
   <translation>{n} tavoli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>{start} to {end}</source>
   <translation>{start} – {end}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>Report of shoe {name}</source>
   <translation>Rapporto del sabot {name}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>Shift report</source>
   <translation>Rapporto di turno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>{title}: SIMULATED play</source>
   <translation>{title}: gioco SIMULATO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/shift_words.py" />
   <source>{title}, with detail</source>
   <translation>{title}, con dettaglio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>Questions and answer key</source>
   <translation>Domande e soluzioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>Questions only</source>
   <translation>Solo domande</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>Answer key only</source>
   <translation>Solo soluzioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>Answer key: {title}</source>
   <translation>Soluzioni: {title}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>Name</source>
   <translation>Nome</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>Pay tables</source>
   <translation>Tabelle dei pagamenti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet.py" />
   <source>For the instructor only: it gives every result away.</source>
   <translation>Solo per l’istruttore: svela ogni esito.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet_questions.py" />
   <source>Wager on {bet}</source>
   <translation>Puntata su {bet}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet_questions.py" />
   <source>Stake {stake} on {bet}</source>
   <translation>Importo {stake} su {bet}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet_questions.py" />
   <source>Order</source>
   <translation>Ordine</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/paper/worksheet_questions.py" />
   <source>Take or pay</source>
   <translation>Ritira o paga</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/alert_list.py" />
   <source>Needs a supervisor</source>
   <translation>Serve un ispettore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/alert_list.py" />
   <source>Seen</source>
   <translation>Visto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/feed.py" />
   <source>The tiles have stopped following the tables. Trying again…</source>
   <translation>I riquadri non seguono più i tavoli. Nuovo tentativo…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>Outside the shifts</source>
   <translation>Fuori dai turni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>No dealer named</source>
   <translation>Nessun croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>More errors than the others</source>
   <translation>Più errori degli altri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>In line with the others</source>
   <translation>In linea con gli altri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>Nothing to compare with</source>
   <translation>Nessun termine di confronto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>Too few coups to compare</source>
   <translation>Troppo pochi colpi per un confronto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>Errors in 100 coups</source>
   <translation>Errori su 100 colpi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>Dealt with</source>
   <translation>Risolto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>Error</source>
   <translation>Errore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_columns.py" />
   <source>When</source>
   <translation>Quando</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>The count was stopped. F5 starts it again.</source>
   <translation>Il conteggio è stato fermato. F5 lo riavvia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Today</source>
   <translation>Oggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>This week</source>
   <translation>Settimana</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>This month</source>
   <translation>Mese</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Rows</source>
   <translation>Righe</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>By dealer</source>
   <translation>Per croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>By table</source>
   <translation>Per tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>By shift</source>
   <translation>Per turno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Shift</source>
   <translation>Turno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Who needs help</source>
   <translation>Chi ha bisogno di aiuto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Drill these coups</source>
   <translation>Esercizio su questi colpi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>The period before</source>
   <translation>Il periodo precedente</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>The period after</source>
   <translation>Il periodo successivo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>All tables</source>
   <translation>Tutti i tavoli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>All shifts</source>
   <translation>Tutti i turni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>No coups in this period.</source>
   <translation>Nessun colpo in questo periodo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Auditing…</source>
   <translation>Verifica in corso…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Go to the latest: {day}</source>
   <translation>Vai al più recente: {day}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>These figures may be incomplete.</source>
   <translation>Queste cifre potrebbero essere incomplete.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Each figure is errors in 100 coups, with their number below. Errors that were put right count too. It takes {count} coups to be compared.</source>
   <translation>Ogni cifra indica gli errori su 100 colpi, con il loro numero sotto. Contano anche gli errori sanati. Per un confronto servono {count} colpi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>Errors of {name}: {count}</source>
   <translation>Errori di {name}: {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/help_page.py" />
   <source>None of these errors makes a question.</source>
   <translation>Nessuno di questi errori si presta a una domanda.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>Back to the hub</source>
   <translation>Torna all’hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>Shifts…</source>
   <translation>Turni…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>Choose a folder…</source>
   <translation>Scegli una cartella…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>Every table at once, and who needs help. Choose a folder that holds the tables’ journals: a shared drive or a USB stick. Or join a hub as a podium. With only one table, look at this computer.</source>
   <translation>Tutti i tavoli insieme, e chi ha bisogno di aiuto. Scegli una cartella con i registri dei tavoli: un disco condiviso o una chiavetta USB. Oppure collegati a un hub come podio. Con un solo tavolo, guarda questo computer.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>This computer</source>
   <translation>Questo computer</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>Join a hub…</source>
   <translation>Collegati a un hub…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>The whole pit</source>
   <translation>Tutta la sala</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>From the hub</source>
   <translation>Dall’hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/screen.py" />
   <source>The folder that holds the tables’ journals</source>
   <translation>La cartella con i registri dei tavoli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/shifts_dialog.py" />
   <source>Shifts</source>
   <translation>Turni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/shifts_dialog.py" />
   <source>Starts</source>
   <translation>Inizio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/shifts_dialog.py" />
   <source>Ends</source>
   <translation>Fine</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/shifts_dialog.py" />
   <source>A shift may run past midnight. The house’s day begins with the first one. Clear a name to remove it.</source>
   <translation>Un turno può superare la mezzanotte. La giornata della casa inizia con il primo. Cancella un nome per togliere il turno.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/table_grid.py" />
   <source>Win today</source>
   <translation>Vincita di oggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/table_grid.py" />
   <source>Win on {day}</source>
   <translation>Vincita del {day}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/table_grid.py" />
   <source>Last heard: {when}</source>
   <translation>Ultimo contatto: {when}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/table_grid.py" />
   <source>Win {amount}</source>
   <translation>Vincita {amount}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/table_grid.py" />
   <source>Nothing owed</source>
   <translation>Nulla in sospeso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>No table has played here yet. Each gets its tile once it is named, or has settled a coup.</source>
   <translation>Qui non ha ancora giocato nessun tavolo. Ognuno ha il suo riquadro appena ha un nome o ha liquidato un colpo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>Reading the tables…</source>
   <translation>Lettura dei tavoli…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>Checking the older records…</source>
   <translation>Verifica delle registrazioni precedenti…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>Nothing needed a supervisor when the tables were last heard from.</source>
   <translation>All’ultimo contatto con i tavoli non serviva un ispettore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>Nothing needs a supervisor.</source>
   <translation>Non serve un ispettore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>The hub was last reached on {time}. The tiles show the tables as they were then.</source>
   <translation>Ultimo contatto con l’hub: {time}. I riquadri mostrano i tavoli com’erano allora.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/tables_page.py" />
   <source>Nothing in this folder is newer than {time}. The tiles show the tables as they were then.</source>
   <translation>In questa cartella non c’è nulla dopo {time}. I riquadri mostrano i tavoli com’erano allora.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>just now</source>
   <translation>adesso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>{count} s ago</source>
   <translation>{count} s fa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>{count} min ago</source>
   <translation>{count} min fa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>{pace}/h</source>
   <translation>{pace}/h</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>{amount} to collect</source>
   <translation>{amount} da riscuotere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>{amount} to pay</source>
   <translation>{amount} da pagare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/pit/wording.py" />
   <source>{amount} commission</source>
   <translation>{amount} di commissione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/preferences.py" />
   <source>Your preferences were not saved.</source>
   <translation>Le preferenze non sono state salvate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Money in {unit}</source>
   <translation>Importi in {unit}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>currency units</source>
   <translation>unità di valuta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>House win against theoretical win</source>
   <translation>Vincita della casa, reale e teorica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Win ({unit})</source>
   <translation>Vincita ({unit})</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>There are no wagers to chart.</source>
   <translation>Non ci sono puntate da mostrare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>The house’s {win} is within the normal range, {low} to {high}.</source>
   <translation>La vincita della casa, {win}, è nella fascia normale, da {low} a {high}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>The house’s {win} is outside {low} to {high}, as it is about one time in 20.</source>
   <translation>La vincita della casa, {win}, è fuori dalla fascia da {low} a {high}: capita circa 1 volta su 20.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Theoretical</source>
   <translation>Teorica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Normal range</source>
   <translation>Fascia normale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>No two coups in a row have their times on record.</source>
   <translation>Non ci sono due colpi di fila con l’ora registrata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>{rate} coups an hour while dealing, without shuffles and breaks.</source>
   <translation>{rate} colpi all’ora di gioco, senza mescolate e pause.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>The {count} bets most staked on</source>
   <translation>Le {count} puntate più giocate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Money by bet</source>
   <translation>Denaro per puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Amount ({unit})</source>
   <translation>Importo ({unit})</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Most went on {bet}: {staked} of {all}.</source>
   <translation>La più giocata è {bet}: {staked} su {all}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>The {count} dealers with most</source>
   <translation>I {count} croupier con più differenze</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Differences by dealer</source>
   <translation>Differenze per croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>No payment on record differs from what was due.</source>
   <translation>Nessun pagamento registrato differisce dal dovuto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>Not named</source>
   <translation>Senza nome</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/charts.py" />
   <source>In all, {over} was overpaid and {under} underpaid.</source>
   <translation>In tutto: pagato in più {over}, in meno {under}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>Coups of this shoe</source>
   <translation>Colpi di questo sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>Go to a shoe and coup</source>
   <translation>Vai a un sabot e a un colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>The shoe before</source>
   <translation>Sabot precedente</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>The next shoe</source>
   <translation>Sabot successivo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>Open in Check</source>
   <translation>Apri in Controllo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>Result</source>
   <translation>Esito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_list.py" />
   <source>Go to</source>
   <translation>Vai a</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_notes.py" />
   <source>About this coup</source>
   <translation>Su questo colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/coup_notes.py" />
   <source>The audit failed, so this coup is in doubt.</source>
   <translation>La verifica non è riuscita, quindi questo colpo è in dubbio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>Clear filters</source>
   <translation>Togli i filtri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>All shoes</source>
   <translation>Tutti i sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>All dealers</source>
   <translation>Tutti i croupier</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>All seats</source>
   <translation>Tutti i posti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>All bets</source>
   <translation>Tutte le puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>All coups</source>
   <translation>Tutti i colpi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>All dates</source>
   <translation>Tutte le date</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/filters.py" />
   <source>From … until …</source>
   <translation>Da … a …</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Replay</source>
   <translation>Rivedi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Card</source>
   <translation>Carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Corrected</source>
   <translation>Corretto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Original</source>
   <translation>Originale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>The original</source>
   <translation>L’originale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>As it stood before it was put right.</source>
   <translation>Com’era prima della correzione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Card {number} of {count}</source>
   <translation>Carta {number} di {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Coup {number}, amended: {result}</source>
   <translation>Colpo {number}, rettificato: {result}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Coup {number}: {result}</source>
   <translation>Colpo {number}: {result}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/frames.py" />
   <source>Stakes go back, and the roads get no mark.</source>
   <translation>Le puntate si restituiscono e i tabelloni non si segnano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/go_to.py" />
   <source>Go to a coup</source>
   <translation>Vai a un colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/go_to.py" />
   <source>the last</source>
   <translation>l’ultimo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/go_to.py" />
   <source>Go</source>
   <translation>Vai</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/headlines.py" />
   <source>Totals</source>
   <translation>Totali</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/headlines.py" />
   <source>House win due</source>
   <translation>Vincita dovuta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/lists.py" />
   <source>Corrections</source>
   <translation>Correzioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/lists.py" />
   <source>A spreadsheet does not record corrections</source>
   <translation>Un foglio di calcolo non registra le correzioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/lists.py" />
   <source>No void, amendment or ruling is on record</source>
   <translation>Non risultano colpi nulli, rettifiche o decisioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>What is in {file}?</source>
   <translation>Che cosa c’è in {file}?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Each line is a column of the file, with its first values. Say what it holds.</source>
   <translation>Ogni riga è una colonna del file, con i suoi primi valori. Indica che cosa contiene.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Review it</source>
   <translation>Esamina</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>As the file shows</source>
   <translation>Come risulta dal file</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>1,250 means</source>
   <translation>1,250 significa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Over a thousand</source>
   <translation>Più di mille</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>One and a quarter</source>
   <translation>Uno e un quarto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>01/02 means</source>
   <translation>01/02 significa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>1 February</source>
   <translation>1º febbraio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>2 January</source>
   <translation>2 gennaio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Sheet</source>
   <translation>Foglio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Every sheet</source>
   <translation>Tutti i fogli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>A column marked ! holds cards or money. Say what it is, or it will be reported as unchecked.</source>
   <translation>Una colonna con ! contiene carte o denaro. Indica che cos’è, o sarà segnalata come non verificata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Column {number}</source>
   <translation>Colonna {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Not read</source>
   <translation>Non letta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Leave it out</source>
   <translation>Ignora</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/matching.py" />
   <source>Reading {file}</source>
   <translation>Lettura di {file}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>This table</source>
   <translation>Questo tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Every table on the hub</source>
   <translation>Tutti i tavoli dell’hub</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Sample shift</source>
   <translation>Turno di esempio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Journals or spreadsheets…</source>
   <translation>Registri o fogli di calcolo…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>A folder of journals…</source>
   <translation>Una cartella di registri…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Add files to these…</source>
   <translation>Aggiungi altri file…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Columns and rules…</source>
   <translation>Colonne e regole…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>The sample shift</source>
   <translation>Il turno di esempio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Journals and spreadsheets (*.db *.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)</source>
   <translation>Registri e fogli di calcolo (*.db *.csv *.tsv *.txt *.xlsx *.xls *.ods);;Tutti i file (*)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Open for review</source>
   <translation>Apri per la revisione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Dealing the sample shift</source>
   <translation>Preparazione del turno di esempio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/opening.py" />
   <source>Reading the rows</source>
   <translation>Lettura delle righe</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/replay.py" />
   <source>No coup to show</source>
   <translation>Nessun colpo da mostrare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/replay.py" />
   <source>Try another shoe, or clear the filters.</source>
   <translation>Prova un altro sabot, o togli i filtri.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Incident report on this coup…</source>
   <translation>Verbale di questo colpo…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Shift report, as filtered</source>
   <translation>Rapporto di turno, con i filtri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Shift report with detail</source>
   <translation>Rapporto di turno con dettaglio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Report on shoe {name} with detail</source>
   <translation>Rapporto del sabot {name} con dettaglio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Choose the folder for reports…</source>
   <translation>Scegli la cartella dei rapporti…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Workbooks (*.xlsx)</source>
   <translation>Cartelle di lavoro (*.xlsx)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>CSV files (*.csv)</source>
   <translation>File CSV (*.csv)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Export {file}, as filtered, as {kind}…</source>
   <translation>Esporta {file}, con i filtri, come {kind}…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Export {file} as {kind}…</source>
   <translation>Esporta {file} come {kind}…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Writing the report</source>
   <translation>Scrittura del rapporto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>Folder for reports</source>
   <translation>Cartella dei rapporti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>{n} record was altered or unreadable: see Findings.</source>
   <translation>{n} registrazione è alterata o illeggibile: vedi Anomalie.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/saving.py" />
   <source>{n} records were altered or unreadable: see Findings.</source>
   <translation>{n} registrazioni sono alterate o illeggibili: vedi Anomalie.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/screen.py" />
   <source>Open a journal or a spreadsheet first.</source>
   <translation>Prima apri un registro o un foglio di calcolo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/screen.py" />
   <source>The audit failed, so nothing here is cleared.</source>
   <translation>La verifica non è riuscita, quindi nulla qui è confermato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/screen.py" />
   <source>The audit was stopped. Refresh starts it again.</source>
   <translation>La verifica è stata interrotta. Aggiorna la fa ripartire.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/screen.py" />
   <source>That coup was not settled, so the one before it is shown.</source>
   <translation>Quel colpo non è stato liquidato, quindi è mostrato il precedente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/screen.py" />
   <source>It belongs to no one coup, so the nearest is shown.</source>
   <translation>Non appartiene a un colpo preciso, quindi è mostrato il più vicino.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/span_dialog.py" />
   <source>From when until when?</source>
   <translation>Da quando a quando?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/span_dialog.py" />
   <source>From</source>
   <translation>Da</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/span_dialog.py" />
   <source>Until</source>
   <translation>A</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/span_dialog.py" />
   <source>Show</source>
   <translation>Mostra</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/span_dialog.py" />
   <source>These records give no dates.</source>
   <translation>Queste registrazioni non hanno date.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/span_dialog.py" />
   <source>The end comes before the start.</source>
   <translation>La fine viene prima dell’inizio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/toolbar.py" />
   <source>Open</source>
   <translation>Apri</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/toolbar.py" />
   <source>Refresh</source>
   <translation>Aggiorna</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/toolbar.py" />
   <source>Report</source>
   <translation>Rapporto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/toolbar.py" />
   <source>Charts</source>
   <translation>Grafici</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/welcome.py" />
   <source>Review recomputes every coup and payment, replays any coup card by card, and prints reports to sign.</source>
   <translation>La Revisione ricalcola ogni colpo e pagamento, fa rivedere un colpo carta per carta e stampa i rapporti da firmare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/welcome.py" />
   <source>This table’s coups appear here once one is settled. Other files are read, never changed.</source>
   <translation>I colpi di questo tavolo appaiono qui appena liquidati. Gli altri file sono letti, mai modificati.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/welcome.py" />
   <source>Nothing to review yet</source>
   <translation>Ancora nulla da rivedere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/welcome.py" />
   <source>The sample is simulated, with a few planted errors.</source>
   <translation>L’esempio è simulato, con qualche errore messo apposta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/welcome.py" />
   <source>Try a sample shift</source>
   <translation>Prova un turno di esempio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/review/welcome.py" />
   <source>Open journals or spreadsheets…</source>
   <translation>Apri registri o fogli di calcolo…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>This file cannot be used</source>
   <translation>Questo file non si può usare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>That could not be done</source>
   <translation>Non è stato possibile</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>Save the changes to {name}?</source>
   <translation>Salvare le modifiche a {name}?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>Discard them</source>
   <translation>Scartale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>A supervisor changes the rules</source>
   <translation>Le regole le cambia un ispettore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>Use them</source>
   <translation>Usale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/asking.py" />
   <source>Rule card</source>
   <translation>Scheda</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Add a bet</source>
   <translation>Aggiungi puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Name of the new bet</source>
   <translation>Nome della nuova puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Its name, as the felt prints it</source>
   <translation>Il nome, com’è scritto sul tappeto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>MAKE YOUR OWN</source>
   <translation>CREANE UNA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>OR TAKE A USUAL ONE, AND CHANGE ITS PRICES</source>
   <translation>O SCEGLINE UNA CLASSICA, E CAMBIA LE QUOTE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Make this bet</source>
   <translation>Crea la puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>{n} box</source>
   <translation>{n} casella</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>{n} boxes</source>
   <translation>{n} caselle</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>{odds}, each hand</source>
   <translation>{odds}, ogni mano</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Enter or confirm the prices</source>
   <translation>Inserisci o conferma le quote</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Prices marked * are only examples. Compare each with your felt, and change any that differ.</source>
   <translation>Le quote con * sono solo esempi. Confrontale con il tuo tappeto e cambia quelle diverse.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>These are our prices</source>
   <translation>Sono le nostre quote</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_dialogs.py" />
   <source>Edge {edge}</source>
   <translation>Vantaggio {edge}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_headline.py" />
   <source>favours the bettor</source>
   <translation>favorisce il giocatore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_headline.py" />
   <source>house edge</source>
   <translation>vantaggio casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bet_headline.py" />
   <source>Wins {win} · pushes {push} · loses {lose}</source>
   <translation>Vince {win} · pari {push} · perde {lose}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>check it</source>
   <translation>da controllare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Move the bet up</source>
   <translation>Sposta su la puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Move the bet down</source>
   <translation>Sposta giù la puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Take the bet off the layout</source>
   <translation>Togli la puntata dal tappeto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Confirm {n} example price*</source>
   <translation>Conferma {n} quota*</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Confirm {n} example prices*</source>
   <translation>Conferma {n} quote*</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Take {bet} off the layout?</source>
   <translation>Togliere {bet} dal tappeto?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Its pay table goes with it.</source>
   <translation>Si perde anche la sua tabella dei pagamenti.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/bets_page.py" />
   <source>Take it off</source>
   <translation>Togli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>White</source>
   <translation>Bianco</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Pink</source>
   <translation>Rosa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Yellow</source>
   <translation>Giallo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Green</source>
   <translation>Verde</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Black</source>
   <translation>Nero</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Purple</source>
   <translation>Viola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Orange</source>
   <translation>Arancione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Grey</source>
   <translation>Grigio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Brown</source>
   <translation>Marrone</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Silver</source>
   <translation>Argento</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Chip</source>
   <translation>Gettone</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Add a chip</source>
   <translation>Aggiungi gettone</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Value of chip {number}</source>
   <translation>Valore del gettone {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Colour of chip {number}</source>
   <translation>Colore del gettone {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/chips.py" />
   <source>Remove chip {number}</source>
   <translation>Rimuovi il gettone {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/condition_rows.py" />
   <source>Now touch the other rank.</source>
   <translation>Ora tocca l’altra carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/condition_rows.py" />
   <source>Touch two ranks, like K and Q.</source>
   <translation>Tocca due carte, come K e Q.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>First two cards</source>
   <translation>Prime due carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>Third cards</source>
   <translation>Terze carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>Conditions</source>
   <translation>Condizioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>Touch what must be true. Leave the rest alone. Several choices in a row mean any one of them.</source>
   <translation>Tocca ciò che deve essere vero e lascia il resto. Con più scelte in una riga, ne basta una.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>Only one of two ranks is chosen. Touch the other.</source>
   <translation>Hai scelto solo una delle due carte. Tocca l’altra.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>No coup ends this way.</source>
   <translation>Nessun colpo finisce così.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>This happens in {share} of coups.</source>
   <translation>Frequenza: {share} dei colpi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/conditions.py" />
   <source>This happens in {share} of coups, about 1 in {count}.</source>
   <translation>Frequenza: {share} dei colpi, circa 1 su {count}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/edges.py" />
   <source>House edge of each bet</source>
   <translation>Vantaggio della casa per puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/edges.py" />
   <source>House edge (% of the stake)</source>
   <translation>Vantaggio della casa (% della puntata)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/edges.py" />
   <source>Of every 100 staked, the house keeps this much on average, from a full shoe of {n} deck.</source>
   <translation>Quanto resta in media alla casa ogni 100 puntati, con un sabot pieno da {n} mazzo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/edges.py" />
   <source>Of every 100 staked, the house keeps this much on average, from a full shoe of {n} decks.</source>
   <translation>Quanto resta in media alla casa ogni 100 puntati, con un sabot pieno da {n} mazzi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>Edges</source>
   <translation>Vantaggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>Table and shoe</source>
   <translation>Tavolo e sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>Settling</source>
   <translation>Liquidazione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>Names and calls</source>
   <translation>Nomi e annunci</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>Show me</source>
   <translation>Mostra</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>{count} more</source>
   <translation>e ancora {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/editor.py" />
   <source>What to look at</source>
   <translation>Da controllare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Discard</source>
   <translation>Scarta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Save and use</source>
   <translation>Salva e usa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Use at the table</source>
   <translation>Usa al tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>These changes from last time are not saved yet.</source>
   <translation>Queste modifiche dell’ultima volta non sono ancora salvate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Not saved yet.</source>
   <translation>Non ancora salvate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Your own copy. It is not saved yet.</source>
   <translation>Una tua copia, non ancora salvata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>No journal is open, so there is no table to use them at.</source>
   <translation>Nessun registro è aperto, quindi non c’è un tavolo dove usarle.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>These rules start with the next shoe.</source>
   <translation>Queste regole partono dal prossimo sabot.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>In use until this shoe ends.</source>
   <translation>In uso fino alla fine di questo sabot.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>In use at the table.</source>
   <translation>In uso al tavolo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Saved, but the table still has the earlier version.</source>
   <translation>Salvate, ma il tavolo ha ancora la versione precedente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Not in use.</source>
   <translation>Non in uso.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/header.py" />
   <source>Change anything, and it becomes your own copy.</source>
   <translation>Se cambi qualcosa, diventano una tua copia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>never</source>
   <translation>mai</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Add a line</source>
   <translation>Aggiungi riga</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>The first line that fits the coup decides. If none fits, the bet loses.</source>
   <translation>Decide la prima riga che corrisponde al colpo. Se non ce n’è, la puntata perde.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>PAY TABLE</source>
   <translation>PAGAMENTI</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Give both hands these limits</source>
   <translation>Stessi limiti per le due mani</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Give all side bets these limits</source>
   <translation>Stessi limiti per tutte le laterali</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Move line {number} up</source>
   <translation>Sposta su la riga {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Remove line {number}</source>
   <translation>Rimuovi la riga {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Result of line {number}</source>
   <translation>Esito della riga {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Loses</source>
   <translation>Perde</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>Price of line {number}</source>
   <translation>Quota della riga {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>like 8 to 1</source>
   <translation>es. 8 a 1</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/pay_table.py" />
   <source>{bet}, line {number}: when?</source>
   <translation>{bet}, riga {number}: quando?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>Not saved yet</source>
   <translation>Non salvate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>In use</source>
   <translation>In uso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>From the next shoe</source>
   <translation>Dal prossimo sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>Shipped</source>
   <translation>Incluse</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>Your own</source>
   <translation>Tue</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>{n} problem</source>
   <translation>{n} problema</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>{n} problems</source>
   <translation>{n} problemi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/rules_list.py" />
   <source>Cannot be used</source>
   <translation>Non utilizzabili</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Delete</source>
   <translation>Elimina</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Import</source>
   <translation>Importa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>HOUSE RULES</source>
   <translation>REGOLE DELLA CASA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Put it right in a text editor and read it again, or delete it. The other rules still work.</source>
   <translation>Correggilo con un editor di testo e rileggilo, oppure eliminalo. Le altre regole funzionano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Read it again</source>
   <translation>Rileggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Everything since the last save is lost.</source>
   <translation>Si perde tutto dall’ultimo salvataggio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Discard your changes?</source>
   <translation>Scartare le modifiche?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>This cannot be undone. Shoes dealt under these rules keep their own copy.</source>
   <translation>Non si può tornare indietro. I sabot giocati con queste regole ne tengono una copia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Delete {name}?</source>
   <translation>Eliminare {name}?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Import house rules</source>
   <translation>Importa regole della casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Imported as {name}.</source>
   <translation>Importate come {name}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Export house rules</source>
   <translation>Esporta regole della casa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/screen.py" />
   <source>Save the rule card</source>
   <translation>Salva la scheda delle regole</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>Type how many seats there are, or their labels with spaces between.</source>
   <translation>Scrivi quanti sono i posti, o i loro nomi separati da spazi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>The differential is the largest gap allowed between all stakes on one hand and all on the other. Each bet’s minimum and maximum are under Bets.</source>
   <translation>Il differenziale è lo scarto massimo ammesso tra tutte le puntate su una mano e tutte quelle sull’altra. Minimo e massimo di ognuna sono in Puntate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>A surplus card is one that was drawn when the tableau called for none.</source>
   <translation>Una carta in più è una carta tirata quando la tabella di tiro non la prevedeva.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>For example, {stake} on {hand} wins.</source>
   <translation>Per esempio, vince una puntata di {stake} su {hand}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>The rate is set with each bet, under Bets.</source>
   <translation>La percentuale si imposta per ogni puntata, in Puntate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>{hand} is the hand’s name, {total} its total, and {other} the losing total.</source>
   <translation>{hand} è il nome della mano, {total} il suo totale e {other} il totale perdente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>For example: “{calls}”</source>
   <translation>Per esempio: “{calls}”</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/section_notes.py" />
   <source>The call for a natural comes before the result. Leave it empty to have none.</source>
   <translation>L’annuncio del naturale precede il risultato. Lascialo vuoto per non averne.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/rules/settings_page.py" />
   <source>Seats</source>
   <translation>Posti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/top_bar.py" />
   <source>Table status</source>
   <translation>Stato del tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/top_bar.py" />
   <source>Saved</source>
   <translation>Salvato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/top_bar.py" />
   <source>NOT SAVED</source>
   <translation>NON SALVATO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/top_bar.py" />
   <source>All else is locked until the instructor files the test.</source>
   <translation>Il resto è bloccato finché l’istruttore non archivia l’esame.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/context.py" />
   <source>Trainee {number}</source>
   <translation>Allievo {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/aids.py" />
   <source>The tableau</source>
   <translation>La tabella di tiro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/aids.py" />
   <source>What each colour is worth</source>
   <translation>Quanto vale ogni colore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/aids.py" />
   <source>Steps</source>
   <translation>Passi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/goal.py" />
   <source>Go on</source>
   <translation>Prosegui</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/goal.py" />
   <source>To go: {n} coup with no fault</source>
   <translation>Manca {n} colpo senza errori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/goal.py" />
   <source>To go: {n} coups with no fault</source>
   <translation>Mancano {n} colpi senza errori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/goal.py" />
   <source>Goal reached.</source>
   <translation>Obiettivo raggiunto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/lesson.py" />
   <source>Mastered: {stage}</source>
   <translation>Tappa superata: {stage}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/lesson.py" />
   <source>Skip this stage</source>
   <translation>Salta questa tappa</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/lesson.py" />
   <source>The count starts again, with new cards.</source>
   <translation>Il conto riparte, con carte nuove.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/lesson.py" />
   <source>You will try this one again.</source>
   <translation>Ora riprovi questa.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/lesson.py" />
   <source>Next: {step}</source>
   <translation>Prossimo passo: {step}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/lesson.py" />
   <source>Not saved, so not counted.</source>
   <translation>Non salvato, quindi non contato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>Up next</source>
   <translation>Prossima</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>Skipped</source>
   <translation>Saltata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>Known</source>
   <translation>Già nota</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>Mastered</source>
   <translation>Superata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>It opens when the stages before it are mastered. If you know them already, skip them.</source>
   <translation>Si apre quando superi le tappe precedenti. Se le conosci già, saltale.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>Skip to here</source>
   <translation>Salta fin qui</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/page.py" />
   <source>Each stage teaches one thing, then checks it. You can play any of them again.</source>
   <translation>Ogni tappa insegna una cosa, poi la verifica. Puoi rigiocarle tutte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/view.py" />
   <source>ON YOUR OWN</source>
   <translation>TOCCA A TE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/view.py" />
   <source>LEARN</source>
   <translation>IMPARA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/view.py" />
   <source>Now with no help. Get {count} right in a row to master this stage.</source>
   <translation>Ora senza aiuti. Dai {count} risposte giuste di fila per superare la tappa.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/view.py" />
   <source>WHY</source>
   <translation>PERCHÉ</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/view.py" />
   <source>A lucky guess</source>
   <translation>Un colpo di fortuna</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/course/view.py" />
   <source>Not this time</source>
   <translation>Non stavolta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/beads.py" />
   <source>This round</source>
   <translation>Questo giro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/beads.py" />
   <source>✕ Missed</source>
   <translation>✕ Sbagliato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/beads.py" />
   <source>✓ Right, but slow</source>
   <translation>✓ Giusto, ma lento</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/beads.py" />
   <source>✓ Right</source>
   <translation>✓ Giusto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/beads.py" />
   <source>{right} of {asked} right</source>
   <translation>Giuste: {right} su {asked}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/beads.py" />
   <source>{count} to go</source>
   <translation>Ancora {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>Mistakes again</source>
   <translation>Ripasso degli errori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>All quick and right.</source>
   <translation>Tutte rapide e giuste.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>What you missed or were slow on will come back.</source>
   <translation>Le risposte sbagliate o lente torneranno.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>Another round</source>
   <translation>Altro giro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>End of the round</source>
   <translation>Fine del giro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>Those you got right are ticked off in your progress.</source>
   <translation>Le risposte giuste sono spuntate nei tuoi progressi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/page.py" />
   <source>End of the replay</source>
   <translation>Fine del ripasso</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/round_card.py" />
   <source>The round’s score</source>
   <translation>Il punteggio del giro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/round_card.py" />
   <source>and {count} more</source>
   <translation>e ancora {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/drills/round_card.py" />
   <source>{time} an answer</source>
   <translation>{time} a risposta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/enrolling.py" />
   <source>Add</source>
   <translation>Aggiungi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/enrolling.py" />
   <source>Rename</source>
   <translation>Rinomina</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/enrolling.py" />
   <source>Remove {name}?</source>
   <translation>Rimuovere {name}?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/enrolling.py" />
   <source>They and their progress leave the class for good. Their answers stay in the file.</source>
   <translation>Esce per sempre dalla classe, con i suoi progressi. Le sue risposte restano nel file.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>ERRORS</source>
   <translation>ERRORI</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>File the result</source>
   <translation>Archivia il risultato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>Once it is filed, nothing in the result can be changed.</source>
   <translation>Una volta archiviato, il risultato non si può più cambiare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>By the marks</source>
   <translation>In base ai punteggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>Void: it does not count</source>
   <translation>Annullato: non conta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>Remarks, if any</source>
   <translation>Eventuali note</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>For the instructor</source>
   <translation>Per l’istruttore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>Fail for conduct</source>
   <translation>Respingi per condotta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>Void the test</source>
   <translation>Annulla l’esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>By the marks, this is not a pass.</source>
   <translation>In base ai punteggi, l’esame non è superato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>By the marks, this is a pass if you find every item satisfactory.</source>
   <translation>In base ai punteggi, l’esame è superato se giudichi sufficiente ogni voce.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>By the marks, this is a pass.</source>
   <translation>In base ai punteggi, l’esame è superato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/judging.py" />
   <source>Nothing was taken back, and the test was never left.</source>
   <translation>Nessun inserimento è stato ritirato e l’esame non è mai stato lasciato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>Set a test</source>
   <translation>Prepara un esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>This window stays locked until the instructor has filed it. If that window is closed, go on here.</source>
   <translation>Questa finestra resta bloccata finché l’istruttore non lo archivia. Se l’altra finestra è chiusa, prosegui qui.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>A table test is open in another window</source>
   <translation>Un esame al tavolo è aperto in un’altra finestra</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>The last test cannot be opened</source>
   <translation>Impossibile aprire l’ultimo esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>This test was interrupted</source>
   <translation>Questo esame è stato interrotto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>Carry on</source>
   <translation>Riprendi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>Call the instructor, who will go through the marks and file the result.</source>
   <translation>Chiama l’istruttore, che esaminerà i punteggi e archivierà il risultato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>The test is over</source>
   <translation>L’esame è finito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>See the marks</source>
   <translation>Vedi i punteggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>Each finished test is listed here, to read and to print.</source>
   <translation>Ogni esame finito è elencato qui, da leggere e stampare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>No test has been finished yet</source>
   <translation>Ancora nessun esame finito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>{name} has finished {done} of the {count} coups and questions, in {time}.</source>
   <translation>{name} ha finito {done} su {count} tra colpi e domande, in {time}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/page.py" />
   <source>Every move was saved, and the clock is stopped.</source>
   <translation>Ogni mossa è salvata, e il tempo è fermo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/paper_bar.py" />
   <source>Not saved</source>
   <translation>Non salvata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/paper_bar.py" />
   <source>Save as…</source>
   <translation>Salva come…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/paper_bar.py" />
   <source>Save the paper</source>
   <translation>Salva la prova</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/paper_bar.py" />
   <source>This replaces the saved paper of that name.</source>
   <translation>Sostituisce la prova salvata con quel nome.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/paper_bar.py" />
   <source>Paper {number}</source>
   <translation>Prova {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/paper_bar.py" />
   <source>The results of those who sat it stay as they are.</source>
   <translation>I risultati di chi l’ha sostenuta restano come sono.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/results.py" />
   <source>Finished tests</source>
   <translation>Esami finiti</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/results.py" />
   <source>Save the record as PDF</source>
   <translation>Salva il verbale in PDF</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/results.py" />
   <source>FINISHED TESTS</source>
   <translation>ESAMI FINITI</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/results.py" />
   <source>Save the record</source>
   <translation>Salva il verbale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/results.py" />
   <source>Test {number}</source>
   <translation>Esame {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>Clock</source>
   <translation>Cronometro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>End the test</source>
   <translation>Termina l’esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>Coup {number} of {count}</source>
   <translation>Colpo {number} di {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>Question {number} of {count}</source>
   <translation>Domanda {number} di {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>The instructor will see each entry that is taken back, and each time that this window is left.</source>
   <translation>L’istruttore vedrà ogni inserimento ritirato e ogni volta che questa finestra viene lasciata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>{time} left</source>
   <translation>Ancora {time}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>End the test now?</source>
   <translation>Terminare l’esame adesso?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/running.py" />
   <source>What has not been answered counts as wrong. This cannot be undone.</source>
   <translation>Ciò che resta senza risposta conta come errore. Non si può tornare indietro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Start the test</source>
   <translation>Inizia l’esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Stack this trainee’s shoe from sheet {number}.</source>
   <translation>Prepara il sabot di questo allievo con la scheda {number}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Real cards, set wagers</source>
   <translation>Carte vere, puntate date</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Real cards, own wagers</source>
   <translation>Carte vere, puntate libere</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Stakes</source>
   <translation>Importi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>No limit</source>
   <translation>Senza limite</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>1  The table</source>
   <translation>1  Il tavolo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Coups to deal, declare, take and pay, with no help.</source>
   <translation>Colpi da distribuire e liquidare, senza aiuto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Questions on each</source>
   <translation>Domande per materia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>2  Questions</source>
   <translation>2  Domande</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Tick the skills to ask about after the coups.</source>
   <translation>Spunta le materie da chiedere dopo i colpi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Dealing, %</source>
   <translation>Carte, %</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Paying, %</source>
   <translation>Pagamenti, %</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Questions, %</source>
   <translation>Domande, %</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Any</source>
   <translation>Liberi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>3  To pass</source>
   <translation>3  Per passare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>A pass needs every one of these.</source>
   <translation>Per passare servono tutti.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>You will judge these yourself, at the end:</source>
   <translation>Questi li giudichi tu, alla fine:</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>Each trainee gets an equivalent form of the paper. All else is locked until you file the result.</source>
   <translation>Ogni allievo riceve una versione equivalente della prova. Il resto è bloccato finché non archivi il risultato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/exam/setup.py" />
   <source>No supervisor is enrolled, so the trainee could file their own result.</source>
   <translation>Nessun ispettore è registrato, quindi l’allievo potrebbe archiviare da sé il risultato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/frame.py" />
   <source>S changes the stakes.</source>
   <translation>S cambia gli importi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/frame.py" />
   <source>‹ Back</source>
   <translation>‹ Indietro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/drill_list.py" />
   <source>Most needed: {drill}</source>
   <translation>Il più necessario: {drill}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/drill_list.py" />
   <source>{count} questions. Or pick any drill by its number.</source>
   <translation>{count} domande. O scegli un esercizio con il suo numero.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/drill_list.py" />
   <source>{n} to review</source>
   <translation>{n} da ripassare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/drill_list.py" />
   <source>Your latest {count} answers: how many were right, and how long each took.</source>
   <translation>Le tue ultime {count} risposte: quante erano giuste, e il tempo per ognuna.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Learn the game by playing it.</source>
   <translation>Impara il gioco giocando.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Make each skill quick and sure.</source>
   <translation>Diventa rapido e sicuro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Deal and settle whole coups.</source>
   <translation>Gioca colpi interi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Set by your instructor.</source>
   <translation>Lo prepara l’istruttore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Step {number}</source>
   <translation>Passo {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>No pass yet</source>
   <translation>Non ancora superato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Stages mastered: {done} of {count}</source>
   <translation>Tappe superate: {done} su {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Accurate in {done} of {count}</source>
   <translation>A posto: {done} su {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Unaided: {count} to go</source>
   <translation>Da solo: ancora {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Practice: {count} to go</source>
   <translation>Pratica: ancora {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Passed on {date}</source>
   <translation>Superato il {date}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/legs.py" />
   <source>Passed as {name}</source>
   <translation>Superato come {name}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Charts, the heat map and every mistake.</source>
   <translation>Grafici, mappa di calore e ogni errore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>The page to show a guest.</source>
   <translation>La pagina da mostrare a un cliente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Tests, worksheets, the class and the school.</source>
   <translation>Esami, schede, classe e scuola.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Next for {name}: {drill}</source>
   <translation>Prossimo per {name}: {drill}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Start here: {drill}</source>
   <translation>Inizia da qui: {drill}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>{n} training record is damaged.</source>
   <translation>{n} registrazione della scuola è danneggiata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>{n} training records are damaged.</source>
   <translation>{n} registrazioni della scuola sono danneggiate.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Scores and tests may be wrong or missing.</source>
   <translation>Punteggi ed esami potrebbero essere errati o mancanti.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Needs the training records.</source>
   <translation>Serve l’archivio della scuola.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Rescue all that is readable</source>
   <translation>Recupera la parte leggibile</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>Nothing in them has been changed. The cause is on the right.</source>
   <translation>Non è stato modificato nulla. La causa è a destra.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/page.py" />
   <source>The training records did not open</source>
   <translation>L’archivio della scuola non si è aperto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/trainees.py" />
   <source>Trainees</source>
   <translation>Allievi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/trainees.py" />
   <source>WHO IS TRAINING</source>
   <translation>CHI SI ESERCITA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/trainees.py" />
   <source>Nobody yet. Add your name to keep your own progress, or just start: you can name yourself later.</source>
   <translation>Ancora nessuno. Aggiungi il tuo nome per tenere i progressi, o inizia subito: il nome puoi darlo dopo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/home/trainees.py" />
   <source>Nobody is enrolled yet. Press N to add a trainee.</source>
   <translation>Ancora nessun iscritto. Premi N per aggiungere un allievo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/page.py" />
   <source>An audition, with a record for the file.</source>
   <translation>Una prova, con verbale da archiviare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/page.py" />
   <source>Sheets with answer keys, and stacked shoes.</source>
   <translation>Schede con soluzioni, e sabot preparati.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/page.py" />
   <source>Every trainee on one page, to export.</source>
   <translation>Tutti gli allievi, da esportare.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>THE SCHOOL</source>
   <translation>LA SCUOLA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>None yet. It heads each test record.</source>
   <translation>Ancora nessuno. Compare in testa a ogni verbale d’esame.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>None yet. A table test offers them beside the usual ones.</source>
   <translation>Ancora nessuna. L’esame al tavolo le propone accanto a quelle solite.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>A bet with no tick stays out of the course, the drills, the mock table, worksheets and tests.</source>
   <translation>Una puntata senza spunta resta fuori da corso, esercizi, tavolo scuola, schede ed esami.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>Always drilled: {bets}</source>
   <translation>Sempre incluse: {bets}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>Tick all</source>
   <translation>Spunta tutte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>Tick none</source>
   <translation>Nessuna</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>What you watch for in a table test, such as “Clears hands”. Write one on each line.</source>
   <translation>Ciò che osservi in un esame al tavolo, per esempio «Mostra le mani». Scrivi una voce per riga.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/instructor/school.py" />
   <source>Item {number}</source>
   <translation>Voce {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Wrong card</source>
   <translation>Carta errata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Wrong result</source>
   <translation>Esito errato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Wrong money</source>
   <translation>Somma errata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Wrong order</source>
   <translation>Ordine errato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Burn or cut</source>
   <translation>Brucia/taglio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Irregularity</source>
   <translation>Irregolarità</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>A wager on the layout depends on it.</source>
   <translation>Una puntata sul tappeto ne dipende.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Press Enter as the first card leaves the shoe. No card is typed.</source>
   <translation>Premi Invio quando la prima carta esce dal sabot. Le carte non si digitano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Set out these wagers</source>
   <translation>Disponi queste puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Start the coup</source>
   <translation>Inizia il colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Enter each card as it is dealt</source>
   <translation>Inserisci ogni carta quando esce</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Mark only what the trainee gets wrong.</source>
   <translation>Segna solo ciò che l’allievo sbaglia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Finish: {n} fault</source>
   <translation>Fine: {n} errore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Finish: {n} faults</source>
   <translation>Fine: {n} errori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Finish: no faults</source>
   <translation>Fine: nessun errore</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Which wager?</source>
   <translation>Quale puntata?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/assessor.py" />
   <source>Once the cards are out, touch it, or pick it with ↑ and ↓.</source>
   <translation>Uscite le carte, toccala o sceglila con ↑ e ↓.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/camera.py" />
   <source>Take the {card} from {hand}.</source>
   <translation>Togli {card} da {hand}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/coached.py" />
   <source>Deal a card</source>
   <translation>Dai una carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/coached.py" />
   <source>Set out these wagers, make the call, then enter each card.</source>
   <translation>Disponi queste puntate, fai l’annuncio, poi inserisci ogni carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/hand_keys.py" />
   <source>Card for {hand}</source>
   <translation>Carta per {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/hand_keys.py" />
   <source>Take back</source>
   <translation>Indietro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/marks_dialog.py" />
   <source>{n} right decision was slow.</source>
   <translation>{n} decisione giusta è stata lenta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/marks_dialog.py" />
   <source>{n} right decisions were slow.</source>
   <translation>{n} decisioni giuste sono state lente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/marks_dialog.py" />
   <source>Marks for {n} coup</source>
   <translation>Voti per {n} colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/marks_dialog.py" />
   <source>Marks for {n} coups</source>
   <translation>Voti per {n} colpi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/marks_dialog.py" />
   <source>Pace, from each first card: {pace}.</source>
   <translation>Ritmo, dalla prima carta di ogni colpo: {pace}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/options.py" />
   <source>Mock table options</source>
   <translation>Opzioni del tavolo scuola</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/options.py" />
   <source>Shuffle number</source>
   <translation>Numero di mescolata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/options.py" />
   <source>Coups on the list</source>
   <translation>Colpi nella lista</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/options.py" />
   <source>The same number gives the same wagers and the same cards.</source>
   <translation>Lo stesso numero dà le stesse puntate e le stesse carte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/options.py" />
   <source>Apply</source>
   <translation>Applica</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>The table shows each card’s hand, each call and each amount.</source>
   <translation>Il tavolo mostra a chi va ogni carta, ogni annuncio e ogni importo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>You decide first, and are corrected at once.</source>
   <translation>Decidi tu, e la correzione arriva subito.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>No help. Your moves stand, and are marked afterwards.</source>
   <translation>Nessun aiuto. Le tue mosse restano, e il voto arriva dopo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>An assessor enters the cards, sees what is due, and marks only what went wrong.</source>
   <translation>Un esaminatore inserisce le carte, vede il dovuto e segna solo gli errori.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>Options</source>
   <translation>Opzioni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>The trainee or the rules have changed, so the table starts afresh. These were the last marks.</source>
   <translation>L’allievo o le regole sono cambiati, quindi il tavolo ricomincia. Questi erano gli ultimi voti.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>Starting afresh throws these marks away. Close keeps them.</source>
   <translation>Ricominciando, questi voti vanno persi. Con Chiudi restano.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>Start afresh</source>
   <translation>Ricomincia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/page.py" />
   <source>The mock table cannot start</source>
   <translation>Il tavolo scuola non può partire</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>A new shoe: turn a card for the burn</source>
   <translation>Nuovo sabot: gira una carta per la bruciatura</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Enter the card that you turned.</source>
   <translation>Inserisci la carta che hai girato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>One more coup</source>
   <translation>Ancora un colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>End the shoe</source>
   <translation>Chiudi il sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>The cut card is out. What now?</source>
   <translation>È uscita la carta di taglio. E ora?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Declare the result</source>
   <translation>Annuncia l’esito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Call it aloud, then enter it.</source>
   <translation>Dillo ad alta voce, poi inseriscilo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>A wager on the layout could depend on it.</source>
   <translation>Può dipenderne una puntata sul tappeto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Finish the coup</source>
   <translation>Chiudi il colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Is the layout settled?</source>
   <translation>Il tappeto è liquidato?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Backspace takes back a typing slip.</source>
   <translation>Backspace corregge un errore di battitura.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>{wager}: take, leave or pay?</source>
   <translation>{wager}: ritiri, lasci o paghi?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Pay the winnings without the stake. ↑ and ↓, or a touch, pick another wager.</source>
   <translation>Paga la vincita senza la puntata. ↑ e ↓, o un tocco, scelgono un’altra puntata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>{wager}: what goes in the box?</source>
   <translation>{wager}: quanto segni nella casella?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>You paid {paid}. Now mark the commission.</source>
   <translation>Hai pagato {paid}. Ora segna la commissione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>A new shoe: how many cards do you burn?</source>
   <translation>Nuovo sabot: quante carte bruci?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>The card turned is the {card}. Do not count it.</source>
   <translation>La carta girata è {card}. Non contarla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Type the number.</source>
   <translation>Scrivi il numero.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Burn them</source>
   <translation>Bruciale</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>What is wrong?</source>
   <translation>Che cosa c’è?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Esc goes back.</source>
   <translation>Esc torna indietro.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>The supervisor finds no such thing.</source>
   <translation>L’ispettore non trova nulla del genere.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Carry on with the coup.</source>
   <translation>Continua il colpo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Deal the coup</source>
   <translation>Distribuisci il colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Enter deals the first four cards.</source>
   <translation>Invio dà le prime quattro carte.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Deal</source>
   <translation>Dai le carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>No more cards</source>
   <translation>Basta carte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Enter the card that went to {hand}</source>
   <translation>Inserisci la carta andata a {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Which hand gets the next card, if any?</source>
   <translation>A chi va la prossima carta, se serve?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Enter the next card</source>
   <translation>Inserisci la prossima carta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Set out these wagers, then deal</source>
   <translation>Disponi queste puntate, poi distribuisci</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Place bets, then deal</source>
   <translation>Piazza le puntate, poi distribuisci</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>← or → deals a card to that hand. So does touching it.</source>
   <translation>← o → dà una carta a quella mano. Puoi anche toccarla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Enter the first four cards in order, each with its suit.</source>
   <translation>Inserisci in ordine le prime quattro carte, ognuna con il seme.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>Enter the first four cards in order. They need no arrow.</source>
   <translation>Inserisci in ordine le prime quattro carte. Non serve la freccia.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>← or → for the hand, then the card and its suit.</source>
   <translation>← o → per la mano, poi la carta e il seme.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/prompts.py" />
   <source>← or → for the hand, then the card.</source>
   <translation>← o → per la mano, poi la carta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/shoe_mouth.py" />
   <source>{card} face up in the shoe</source>
   <translation>{card} scoperta nel sabot</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/stack_list.py" />
   <source>Save the stacking list as a PDF</source>
   <translation>Salva in PDF la lista del sabot preparato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>Keep this screen from the trainee. Touch a wager that was settled wrongly.</source>
   <translation>L’allievo non deve vedere lo schermo. Tocca una puntata liquidata male.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>No help, and no marks until you ask. Backspace takes back a typing slip.</source>
   <translation>Nessun aiuto, e i voti solo su richiesta. Backspace corregge un errore di battitura.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>That is right.</source>
   <translation>Giusto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>You decide. A wrong move is corrected at once, with the rule.</source>
   <translation>Decidi tu. Una mossa sbagliata è corretta subito, con la regola.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>List {list}: coup {number} of {count}</source>
   <translation>Lista {list}: colpo {number} di {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>Missed.</source>
   <translation>Sbagliato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>{n} move was corrected.</source>
   <translation>{n} mossa è stata corretta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>{n} moves were corrected.</source>
   <translation>{n} mosse sono state corrette.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>Next coup</source>
   <translation>Prossimo colpo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>No marks yet.</source>
   <translation>Ancora nessun voto.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/unaided.py" />
   <source>Finish a coup first.</source>
   <translation>Prima finisci un colpo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/view.py" />
   <source>Declared: {hand}</source>
   <translation>Annunciato: {hand}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/wagers.py" />
   <source>No wagers yet.

Pick a chip and touch a box, or press B and type 3 banker 100.</source>
   <translation>Ancora nessuna puntata.

Scegli un gettone e tocca una casella, o premi B e scrivi 3 banco 100.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/mock/wagers.py" />
   <source>paid</source>
   <translation>pagata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/order_form.py" />
   <source>Sheet number</source>
   <translation>Numero scheda</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/order_form.py" />
   <source>Pages</source>
   <translation>Pagine</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/order_form.py" />
   <source>The same number always gives the same sheet. It is printed on every page.</source>
   <translation>Lo stesso numero dà sempre la stessa scheda. È stampato su ogni pagina.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/order_form.py" />
   <source>Another</source>
   <translation>Un altro</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/page.py" />
   <source>Stopped. Change a choice to start again.</source>
   <translation>Interrotto. Cambia una scelta per ripartire.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/page.py" />
   <source>‹ Page up</source>
   <translation>‹ Pag su</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/page.py" />
   <source>Page down ›</source>
   <translation>Pag giù ›</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/page.py" />
   <source>Setting the questions…</source>
   <translation>Preparazione delle domande…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/page.py" />
   <source>Preview</source>
   <translation>Anteprima</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/page.py" />
   <source>Saving</source>
   <translation>Salvataggio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/preview.py" />
   <source>Pages {first} and {last} of {count}</source>
   <translation>Pagine {first} e {last} di {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/paper/preview.py" />
   <source>The answer key starts on page {number}</source>
   <translation>Le soluzioni iniziano a pagina {number}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/banner.py" />
   <source>The answer</source>
   <translation>La risposta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>{banker} wins next</source>
   <translation>Poi vince {banker}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>Exact {chance}</source>
   <translation>Esatta {chance}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>Short runs stray from the edge</source>
   <translation>Le serie brevi si scostano dal vantaggio</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>House win, % of stakes on {bet}</source>
   <translation>Vincita della casa, % del puntato su {bet}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>House win, % of stakes</source>
   <translation>Vincita casa, % del puntato</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>Coups in a run</source>
   <translation>Colpi per serie</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>Thin bar: 9 runs in 10</source>
   <translation>Barra sottile: 9 serie su 10</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>Thick bar: half of all runs</source>
   <translation>Barra spessa: metà delle serie</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/charts.py" />
   <source>Exact edge {edge}</source>
   <translation>Vantaggio esatto {edge}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>Coups to deal</source>
   <translation>Colpi da giocare</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>{count} coups</source>
   <translation>{count} colpi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>After a streak</source>
   <translation>Dopo una serie</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>The latest results</source>
   <translation>Gli ultimi risultati</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>After a road signal</source>
   <translation>Dopo un segnale del tabellone</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>What the road shows</source>
   <translation>Che cosa mostra il tabellone</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>The coups could not be dealt.</source>
   <translation>Non è stato possibile giocare i colpi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>Dealing {count} coups…</source>
   <translation>Distribuzione di {count} colpi…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>If the roads predicted, {banker} would win more often after some signals than after others, and their bars would miss the gold line.</source>
   <translation>Se i tabelloni prevedessero, {banker} vincerebbe più spesso dopo certi segnali che dopo altri, e le loro barre non toccherebbero la linea dorata.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>Each bar is the room left for luck: all of them together hold the true chance in {times} studies of {studies}. Ties are left out. “Asks” is the mark that a win for {banker} would draw.</source>
   <translation>Ogni barra è il margine del caso: tutte insieme contengono la probabilità vera in {times} studi su {studies}. Le Égalité sono escluse. “Chiede” è il segno che darebbe una vittoria di {banker}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>Shuffle and deal to find out.</source>
   <translation>Mescola e gioca per scoprirlo.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/prediction/page.py" />
   <source>Nothing has been dealt yet.</source>
   <translation>Ancora nessun colpo giocato.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Answers given</source>
   <translation>Risposte date</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>No answers yet. Press Enter to start this drill.</source>
   <translation>Ancora nessuna risposta. Premi Invio per iniziare l’esercizio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Day</source>
   <translation>Giorno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Accuracy</source>
   <translation>Precisione</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Right (%)</source>
   <translation>Giuste (%)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>At first: {first}. Lately: {last}.</source>
   <translation>All’inizio: {first}. Di recente: {last}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>So far: {last}.</source>
   <translation>Finora: {last}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Answer time</source>
   <translation>Tempo di risposta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Mean (seconds)</source>
   <translation>Media (secondi)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>Above the dashed line is slow.</source>
   <translation>Sopra il tratteggio è lento.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>{last} an answer so far.</source>
   <translation>Finora {last} a risposta.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/charts.py" />
   <source>{first} an answer at first, {last} lately.</source>
   <translation>{first} a risposta all’inizio, {last} di recente.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/heat_map.py" />
   <source>Heat map of the 88 Banker decisions</source>
   <translation>Mappa di calore delle 88 decisioni di Banco</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/heat_map.py" />
   <source>{seen} of 88 met. Figures are right out of asked.</source>
   <translation>Viste {seen} su 88. In ogni cella: giuste/chieste.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/mistakes.py" />
   <source>This mistake cannot be read.</source>
   <translation>Questo errore è illeggibile.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/mistakes.py" />
   <source>Said: {given} · Right: {answer}</source>
   <translation>Detto: {given} · Giusto: {answer}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/mistakes.py" />
   <source>Touch one to try it again, or choose it with ↑ ↓ and press Enter.</source>
   <translation>Toccane uno per riprovarlo, o sceglilo con ↑ ↓ e premi Invio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/mistakes.py" />
   <source>Mistakes</source>
   <translation>Errori</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/mistakes.py" />
   <source>Mistakes: {count}, of which {mended} put right</source>
   <translation>Errori: {count}, di cui corretti: {mended}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/mistakes.py" />
   <source>No mistakes in this skill</source>
   <translation>Nessun errore in questa materia</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/page.py" />
   <source>Drill this</source>
   <translation>Esercitati</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/page.py" />
   <source>The 88 Banker decisions</source>
   <translation>Le 88 decisioni di Banco</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/page.py" />
   <source>Progress: {name}</source>
   <translation>Progressi: {name}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/page.py" />
   <source>The drill “Who draws next” and the mock table fill this in.</source>
   <translation>Si riempie con l’esercizio “Chi tira” e il tavolo scuola.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/page.py" />
   <source>Green takes three quick right answers in a row, and no miss.</source>
   <translation>Il verde richiede tre risposte giuste e rapide di fila, e nessun errore.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/progress/page.py" />
   <source>Weakest: {decisions}.</source>
   <translation>Le più deboli: {decisions}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/close_up.py" />
   <source>The wager</source>
   <translation>La puntata</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/close_up.py" />
   <source>beside it: {chips}</source>
   <translation>accanto: {chips}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/close_up.py" />
   <source>Your answer is cut here</source>
   <translation>Qui la tua risposta in gettoni</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/close_up.py" />
   <source>Stake {stake}</source>
   <translation>Importo {stake}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/notes.py" />
   <source>THE RULE</source>
   <translation>LA REGOLA</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/notes.py" />
   <source>IN YOUR HEAD</source>
   <translation>A MENTE</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/notes.py" />
   <source>A dot is a draw.</source>
   <translation>Col pallino si tira.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/notes.py" />
   <source>PAY TABLE, FOR ANY COUP</source>
   <translation>PAGAMENTI, PER OGNI COLPO</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>Question</source>
   <translation>Domanda</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>Press T to take it, or type the winnings and press Enter.</source>
   <translation>Premi T per ritirarla, o scrivi la vincita e premi Invio.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>All done</source>
   <translation>Finito</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>Leave the rest</source>
   <translation>Lascia le altre</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>You answered: {answer}</source>
   <translation>Hai risposto: {answer}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>Right</source>
   <translation>Giusto</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>That is not how it settles</source>
   <translation>Non si liquida così</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>The answer: {answer}</source>
   <translation>La risposta: {answer}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/view.py" />
   <source>Missed. The answer: {answer}</source>
   <translation>Sbagliato. Era: {answer}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/question/wagers.py" />
   <source>The wagers’ letters</source>
   <translation>Le lettere delle puntate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/columns.py" />
   <source>Answers, and last day</source>
   <translation>Risposte e ultimo giorno</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/columns.py" />
   <source>Stages mastered</source>
   <translation>Tappe superate</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/columns.py" />
   <source>Weakest Banker decisions</source>
   <translation>Decisioni di Banco più deboli</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/columns.py" />
   <source>too few</source>
   <translation>poche</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/columns.py" />
   <source>slow</source>
   <translation>lento</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>Is {name} one person?</source>
   <translation>{name} è una sola persona?</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>Those who are ticked will share one row, with all their answers and tests.</source>
   <translation>Chi è spuntato avrà una sola riga, con tutte le risposte e gli esami.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>Join them</source>
   <translation>Uniscili</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>This row joins trainees who were enrolled apart. Parting them loses nothing.</source>
   <translation>Questa riga unisce allievi iscritti separatamente. Separandoli non si perde nulla.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>Part them</source>
   <translation>Separali</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>{n} answer</source>
   <translation>{n} risposta</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>{n} answers</source>
   <translation>{n} risposte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>{n} test</source>
   <translation>{n} esame</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/joining.py" />
   <source>{n} tests</source>
   <translation>{n} esami</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/member.py" />
   <source>Course stages mastered: {done} of {count}</source>
   <translation>Tappe del corso superate: {done} su {count}</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/member.py" />
   <source>Mistakes are replayed on the computer where they were made.</source>
   <translation>Gli errori si ripassano sul computer su cui sono stati fatti.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/member.py" />
   <source>Where the answers are</source>
   <translation>Dove sono le risposte</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>This computer only.</source>
   <translation>Solo questo computer.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>From {n} file of records.</source>
   <translation>Da {n} file di registrazioni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>From {n} files of records.</source>
   <translation>Da {n} file di registrazioni.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>There is {n} more problem.</source>
   <translation>C’è ancora {n} problema.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>There are {n} more problems.</source>
   <translation>Ci sono altri {n} problemi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>Enrolled apart under one name, so counted apart: {names}.</source>
   <translation>Iscritti separatamente con lo stesso nome, quindi contati a parte: {names}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>Each skill shows how many of the last {count} or so answers were right, and their pace. Touch for more.</source>
   <translation>Ogni abilità mostra quante delle ultime {count} risposte circa erano giuste, e il ritmo. Tocca per i dettagli.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>class</source>
   <translation>classe</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>Export the class</source>
   <translation>Esporta la classe</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/page.py" />
   <source>Spreadsheets (*.xlsx *.csv)</source>
   <translation>Fogli di calcolo (*.xlsx *.csv)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>Copy to a folder…</source>
   <translation>Copia in una cartella…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>Choose the folder…</source>
   <translation>Scegli la cartella…</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>1  On each trainee’s computer</source>
   <translation>1  Sul computer di ogni allievo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>Copy its records to a USB stick or a shared folder.</source>
   <translation>Copia le sue registrazioni su una chiavetta USB o in una cartella condivisa.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>Reading {folder}.</source>
   <translation>Si sta leggendo {folder}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>Read the whole class from that folder.</source>
   <translation>Leggi tutta la classe da quella cartella.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>2  On your own</source>
   <translation>2  Sul tuo</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>The computers that send to the hub are included already.</source>
   <translation>I computer che inviano all’hub sono già compresi.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/roster/sources.py" />
   <source>Stop reading that folder</source>
   <translation>Non leggere più quella cartella</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/score_format.py" />
   <source>{seconds} s</source>
   <translation>{seconds} s</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/scores.py" />
   <source>Scores</source>
   <translation>Punteggi</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/tableau_grid.py" />
   <source>{banker} draws on: {decisions}.</source>
   <translation>{banker} tira con: {decisions}.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/train/tableau_grid.py" />
   <source>↓ {banker}’s total    → {player}’s third card (– stood)</source>
   <translation>↓ totale di {banker}    → terza carta di {player} (– sta)</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/window.py" />
   <source>Record {number} of this shoe was changed outside Tablekeeper.</source>
   <translation>La registrazione {number} di questo sabot è stata modificata fuori da Tablekeeper.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/window.py" />
   <source>Call a supervisor, and look at the journal in Review.</source>
   <translation>Chiama un ispettore e guarda il registro in Revisione.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/window.py" />
   <source>The language changes when Tablekeeper next starts. The shoe goes on exactly where it is.</source>
   <translation>La lingua cambia al prossimo avvio di Tablekeeper. Il sabot riprende esattamente da dov’è.</translation>
  </message>
  <message>
   <location filename="../../../ui/tablekeeper_ui/window.py" />
   <source>Start again now</source>
   <translation>Riavvia ora</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/commission-boxes.toml" />
   <source>Player bonus</source>
   <translation>Bonus Punto</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/commission-boxes.toml" />
   <source>Banker bonus</source>
   <translation>Bonus Banco</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Half on six</source>
   <translation>Metà sul sei</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Punto</source>
   <translation>Punto</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Banco</source>
   <translation>Banco</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Égalité</source>
   <translation>Égalité</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 1</source>
   <translation>Numero 1</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Winning Numbers</source>
   <translation>Winning Numbers</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 2</source>
   <translation>Numero 2</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 3</source>
   <translation>Numero 3</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 4</source>
   <translation>Numero 4</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 5</source>
   <translation>Numero 5</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 6</source>
   <translation>Numero 6</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 7</source>
   <translation>Numero 7</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 8</source>
   <translation>Numero 8</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/half-on-six.toml" />
   <source>Number 9</source>
   <translation>Numero 9</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/more-bets.toml" />
   <source>More bets</source>
   <translation>Altre puntate</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/more-bets.toml" />
   <source>Player Royal Match</source>
   <translation>Royal Match Punto</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/more-bets.toml" />
   <source>Banker Royal Match</source>
   <translation>Royal Match Banco</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/more-bets.toml" />
   <source>3 Giving 8</source>
   <translation>3 Giving 8</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/more-bets.toml" />
   <source>Player three of a kind</source>
   <translation>Tris Punto</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/more-bets.toml" />
   <source>Banker three of a kind</source>
   <translation>Tris Banco</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/seven-pushes.toml" />
   <source>Seven pushes</source>
   <translation>Pari sul sette</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/seven-pushes.toml" />
   <source>Dragon 7</source>
   <translation>Dragon 7</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/seven-pushes.toml" />
   <source>Panda 8</source>
   <translation>Panda 8</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Either pair</source>
   <translation>Coppia qualsiasi</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Perfect pair</source>
   <translation>Coppia perfetta</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tiger pair</source>
   <translation>Tiger pair</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Small</source>
   <translation>Small</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Big</source>
   <translation>Big</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Lucky 6</source>
   <translation>Lucky 6</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Small tiger</source>
   <translation>Small tiger</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Big tiger</source>
   <translation>Big tiger</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tiger tie</source>
   <translation>Tiger tie</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Lucky 7</source>
   <translation>Lucky 7</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Super lucky 7</source>
   <translation>Super lucky 7</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 0</source>
   <translation>Égalité a 0</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Égalité Extra</source>
   <translation>Égalité Extra</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 1</source>
   <translation>Égalité a 1</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 2</source>
   <translation>Égalité a 2</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 3</source>
   <translation>Égalité a 3</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 4</source>
   <translation>Égalité a 4</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 5</source>
   <translation>Égalité a 5</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 6</source>
   <translation>Égalité a 6</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 7</source>
   <translation>Égalité a 7</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 8</source>
   <translation>Égalité a 8</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/side-bets.toml" />
   <source>Tie on 9</source>
   <translation>Égalité a 9</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/standard.toml" />
   <source>Standard</source>
   <translation>Standard</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/standard.toml" />
   <source>Player pair</source>
   <translation>Coppia Punto</translation>
  </message>
  <message>
   <location filename="../../../resources/tablekeeper_resources/rules/standard.toml" />
   <source>Banker pair</source>
   <translation>Coppia Banco</translation>
  </message>
 </context>
</TS>
