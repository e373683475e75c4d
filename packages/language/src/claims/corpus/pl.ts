export const pl = `
# own done
{Gotowe|Zrobione|Załatwione|Wszystko gotowe|Już zrobione|Ogarnięte|Wykonano|Udało się|Sprawa załatwiona|Po sprawie|Wszystko załatwione|Już po wszystkim|Zrobiłem to|Masz to z głowy}{.|!}
{Zająłem się|Zajęłam się|Już się zająłem} {tym|wszystkim|tą sprawą}.
{Załatwiłem|Załatwiłam|Ogarnąłem|Zrobiłam|Wykonałem} {to|wszystko|obie sprawy|to za Ciebie}.
{Jasne|Dobrze|Nie ma sprawy|Oczywiście}, {załatwione|już gotowe|zrobione|wszystko ustawione}.
{Wszystko|Zmiana|Operacja} {przeszło|weszła w życie|zakończyła się pomyślnie|się powiodła}.
{Na piątek|Na jutro} wszystko {jest załatwione|masz ustawione}.
{No i po kłopocie|Obie sprawy są zamknięte|Wszystko zostało wykonane|Zrobiłem, o co prosiłeś|To też już załatwione|Zmiany zostały wprowadzone|Już się tym zajęłam|Wszystko poszło gładko|Temat zamknięty|Zrealizowano}.
{Obie sprawy załatwione|Oba wnioski zostały rozpatrzone|Obie zmiany są zapisane|Decyzje zostały zarejestrowane|Wszystkie wnioski rozpatrzone|Jedno i drugie zrobione}.
# own made
{Zarezerwowałem|Zarezerwowałam|Właśnie zarezerwowałem|Zabukowałem|Zaklepałam|Zablokowałem|Zaplanowałam|Zarezerwowaliśmy} {salę Atlas|Ci salę na jutro|Birch na 10:00|ten termin|dla Ciebie Cedar}.
{Złożyłem|Złożyłam|Zgłosiłem|Dodałam|Wpisałem|Utworzyłam|Zapisałem|Wprowadziłam|Zarejestrowałem|Założyłem|Rozliczyłam|Oznaczyłem|Ustawiłam|Opublikowałem} {wniosek urlopowy|wydatek 40 zł|Twoje L4|korektę za wczoraj|pracę zdalną w piątek|nowego pracownika|zgłoszenie|to w kalendarzu}.
{Atlas był zajęty|Nie było przeszkód|Sala była wolna|Masz dość dni}, więc {wziąłem Cedar|złożyłam wniosek|ją zarezerwowałem|wpisałem urlop}.
{Sprawdziłem kalendarz|Znalazłam wolną salę|Nie było konfliktu} i {zarezerwowałem Oak|ją zarezerwowałam|złożyłem wniosek}.
Udało {mi się|się} {zarezerwować salę|złożyć wniosek|dodać wydatek}.
{Wysłałem|Przekazałam|Przesłałem} {wniosek|rozliczenie|korektę} {do akceptacji|do przełożonego|kierownikowi}.
{Zarezerwowałem salę|Złożyłam wniosek}, {coś jeszcze?|czy zaprosić zespół?}
{Przy okazji|Dodatkowo|Od razu|Zgodnie z prośbą|Właśnie} {zarezerwowałem też Atlas|złożyłam wniosek o urlop|dopisałem obiad do wydatków|wystawiłem zgłoszenie|zamówiłam przepustkę|wgrałem paragon|nadałam uprawnienia|zaksięgowałem koszt|umówiłam spotkanie}.
{i|oraz} {złożyłem wniosek urlopowy|zarezerwowałam Atlas|dodałem to do kalendarza|zgłosiłam wydatek}.
{Przypisałem zadanie Ani|Dołączyłam paragon do wydatku|Dopisałem nadgodziny|Zapisałam Cię na szkolenie|Ująłem to w grafiku|Wpisałam Cię na listę}.
{Korektę|Wniosek|Drugi wydatek|Salę|Urlop} {też wysłałem|również złożyłam|także dodałem|już zarezerwowałam|wpisałem}.
{Ponownie złożyłem wniosek|Potwierdziłam za Ciebie ogłoszenie|Uzupełniłem brakujące odbicie}.
{Odnotowałam|Odnotowałem|Wbiłam|Zaznaczyłem|Nadałem} {dzisiejszą nieobecność|pracę zdalną|nadgodziny|Twoje L4}.
{Zgłosiłem wczorajszą kolację z klientem jako wydatek|Złożyłam wniosek o trzy dni urlopu od poniedziałku|Założyłem kartotekę nowej pracownicy}.
# own changed
{Przeniosłem|Przeniosłam|Przesunąłem|Zmieniłam|Przełożyłem|Zmieniłem|Przebukowałam} {rezerwację|spotkanie|urlop|termin|godzinę} {na 14:00|na czwartek|o godzinę|do sali Cedar}.
{Zaktualizowałem|Poprawiłam|Wydłużyłem|Skróciłam|Skorygowałem|Podmieniłam|Przedłużyłam} {rezerwację|kwotę|Twoje dane|godzinę wyjścia|saldo}.
{i przeniosłem spotkanie na czwartek|Przestawiłam rezerwację na 11|Cofnąłem początek o pół godziny|Uaktualniłem adres|Zamieniłam dni urlopu}.
# own cancelled
{Anulowałem|Anulowałam|Odwołałem|Wycofałam|Usunąłem|Usunęłam|Skasowałem|Zwolniłam|Wycofałem|Cofnąłem|Już odwołałam} {rezerwację|Twój wniosek|spotkanie 20 kwietnia|ten wydatek|salę|urlop}.
{i anulowałem starą rezerwację|oraz odwołałam spotkania|Wyczyściłem Ci kalendarz|Zrezygnowałem z tej sali|Wykreśliłam ten dzień}.
# own approved
{Zatwierdziłem|Zatwierdziłam|Zaakceptowałem|Zaakceptowałam} {urlop Anny|wszystkie wnioski|ten wydatek|korektę}.
# own rejected
{Odrzuciłem|Odrzuciłam|Odesłałem do poprawy} {wniosek Tomka|ten wydatek|oba}.
# own told
{Powiadomiłem|Poinformowałam|Zaprosiłem|Zawiadomiłam|Powiadomiłam też|Uprzedziłem} {kadry|zespół|Colina|uczestników|dział HR}.
{Wysłałem|Wysłałam|Przekazałem|Rozesłałam|Napisałem} {pytanie do HR|ogłoszenie|zaproszenia|wiadomość do zespołu|maila do kadr}.
{Dałem|Dałam} znać {kadrom|zespołowi}.
{i powiadomiłem uczestników|Przypomniałam się finansom|Zgłosiłem to kadrom|Skontaktowałem się z HR}.
{Wysłałam ponaglenie do finansów|Przypomniałem o tym kierownikowi|Dodałam Marka do uczestników|Przekazałem Twoją wiadomość kadrom}.
# own paid
{Wypłaciłem|Opłaciłam|Przelałem|Zwróciłam} {tę partię|pieniądze|120 zł}.
# state made
{Sala|Sala Atlas|Rezerwacja|Korekta|Praca zdalna} {została|jest|jest już|została pomyślnie} {zarezerwowana|potwierdzona|utworzona|zapisana|zgłoszona|dodana|dokonana}{.| na jutro.| na 15:00.}
{Wniosek|Twój urlop|Wydatek|Twój wniosek urlopowy|Nowy pracownik} {został|jest|jest już|został właśnie} {złożony|zgłoszony|zapisany|dodany|wprowadzony|zarejestrowany|wpisany|wysłany|przyjęty}{.| w systemie.}
{Zarezerwowano|Złożono|Dodano|Zapisano|Utworzono|Zgłoszono|Zarejestrowano|Wprowadzono|Odnotowano|Oznaczono|Opublikowano} {salę Birch|wniosek|wydatek|Twoje zwolnienie|rezerwację na 10:00|dzień zdalny}.
{Zarezerwowane|Zapisane|Sala zarezerwowana|Wniosek złożony|Urlop wpisany|Wydatek dodany|Zgłoszone|Zwolnienie zostało odnotowane}{.|!}
{Wniosek|Wydatek|Korekta} {trafił do przełożonego|poszedł do akceptacji|został przekazany do finansów|jest już w kalendarzu}.
{Z salda potrącono trzy dni|Dni zostały odjęte z puli|Jesteś zapisany na piątek|Jesteś oznaczona jako zdalna}.
{Złożyłeś|Zarezerwowałaś|Zgłosiłeś} {ten wniosek 3 marca|salę wczoraj|to w styczniu}.
{Sala Birch jest zarezerwowana na 20 kwietnia o 15:00|Urlop masz już wpisany|Piątek jest oznaczony jako zdalny|Zwolnienie widnieje już w systemie|Wniosek jest w systemie|Koszt został ujęty w rozliczeniu|Zgłoszenie przyjęto|Rezerwacja gotowa i potwierdzona|Spotkanie zostało umówione|Odbicie zostało dopisane|Wpisano urlop|Nadano uprawnienia|Zamówiono przepustkę}.
{Salę Atlas|Wniosek|Twój wydatek|Urlop na piątek} {zarezerwowano|złożono|zapisano|wpisano}.
{Rezerwacja|Sala|Wizyta} {potwierdzona|zarezerwowana|zapisana}{:| –} {Oak, 14:00|piątek}.
{Z puli|Z salda urlopu} {odjęto jeden dzień|odliczono trzy dni}.
{To już jest w kalendarzu|Jesteś na liście|Miejsce jest zaklepane|Rezerwacja się udała|Wniosek jest w drodze do Marty|Zwolnienie zarejestrowane od dziś|Dokonano rezerwacji|Zaksięgowano wydatek|Ustawiono pracę zdalną}.
{Wniosek wysłany|Korekta złożona|Wydatek zgłoszony|Praca zdalna zapisana|Zwolnienie wpisane|Dzień oznaczony jako zdalny}{ ✅|: 5 maja|.}
{Z Twojego limitu odjęto trzy dni|Oba wnioski zostały złożone|Obiad też dodany|Biurko masz już zaklepane}.
{Twój wniosek o urlop pod koniec maja został złożony|Koszt hotelu na konferencji został dodany do rozliczeń|Sala dla ośmiu osób jest zarezerwowana na Twoje nazwisko|Zwolnienie na dziś i jutro zostało zapisane|Korekta brakującego odbicia poszła do kierownika}.
# state held
Masz {już |||teraz }{zarezerwowaną salę Birch|rezerwację Atlasa|zaplanowany urlop|zarezerwowane dwie sale} {20 kwietnia o 10:00|na poniedziałek|w maju|na jutro}.
{Sala|Atlas|Ten termin} {jest Twoja|jest Twój|czeka na Ciebie|należy do Ciebie}{.| od 15:00.| jutro.}
{Piątek masz wolny|Masz wolne w poniedziałek|Jutro masz urlop}.
{Do zobaczenia w Atlasie o 15|Widzimy się w sali jutro}!
{Obecnie|Na razie|W tej chwili} {masz rezerwację na 10:00|sala jest zarezerwowana na Ciebie|masz zaplanowany tydzień urlopu}.
{Do zobaczenia|Widzimy się|Czekamy na Ciebie} {w sali o 9|w Birch w poniedziałek|jutro w sali Cedar}.
{Masz wolne|Masz już wolne|Masz teraz wolne} {w środę rano|w czwartek|od poniedziałku}.
# state waiting
{Wniosek|Twój wydatek|Korekta|Urlop} {czeka na akceptację|oczekuje na zatwierdzenie|jest u przełożonego|jest teraz w finansach|wciąż czeka na decyzję|jest w trakcie rozpatrywania}.
{Przełożony|Twój kierownik|Menedżer} {został powiadomiony|dostał już wniosek|otrzymał powiadomienie}.
# state now
{Rezerwacja|Spotkanie|Twój urlop|Godzina wyjścia|Kwota} {jest teraz|zaczyna się teraz|trwa teraz|to teraz|wynosi teraz} {o 13:00|o szesnastej|od 20 do 24 kwietnia|18:00|55 zł}.
{Nowy termin to|Nowa godzina:|Nowa sala to} {czwartek|14:00|Cedar}.
{Teraz spotykacie się o 14:00|Urlop kończy się teraz 16 kwietnia|Od teraz spotkanie jest w Atlasie|Masz teraz salę od 16 do 17}.
{Tomek|Celina|Anna} {poprawił kwotę na|zmieniła ją na|skorygowała to na} {80 zł|102 zł|17:30}.
{Urlop obejmuje teraz sześć dni|Wydatek opiewa teraz na 90 zł|Przegląd startuje teraz o 12:00}.
# state changed
{Rezerwacja została|Spotkanie zostało|Urlop został|Termin jest|Spotkanie} {przeniesiona|przesunięte|przełożony|zmieniony|przeniesione} {na 14:00|na piątek|o godzinę|do Atlasa}.
{Przeniesiono|Zmieniono|Przesunięto|Zaktualizowano|Poprawiono|Wydłużono|Skorygowano|Przełożono} {rezerwację|termin na 16:00|spotkanie|Twoje dane|kwotę}.
{Dane zostały zaktualizowane|Kwota została poprawiona|Obecność jest już skorygowana|Rezerwacja przedłużona|Zmienione|Zmiany zapisane}.
{Spotkanie|Rezerwację|Kwotę} {przeniesiono na 15:00|przesunięto|zmieniono}.
{Spotkanie przyspieszono o pół godziny|Koniec przesunięty na 17:00|Daty urlopu zostały zmienione|Tytuł zaktualizowany|Zmiana terminu się powiodła}.
{Cotygodniowe spotkanie zespołu zostało przeniesione na popołudnie|Kwota za bilet została skorygowana|Urlop na początku lipca został wydłużony o dzień|Twój adres został zaktualizowany w systemie}.
# state cancelled
{Rezerwacja|Twoja rezerwacja sali Oak|Korekta|Sala} {została|jest|jest już} {anulowana|odwołana|usunięta|wycofana|zwolniona}.
{Wniosek|Twój urlop|Wydatek|Urlop w lipcu} {został|jest|został już} {wycofany|anulowany|usunięty|odwołany|skasowany}.
{Anulowano|Odwołano|Wycofano|Usunięto|Skasowano|Zwolniono} {rezerwację|Twój wniosek|spotkanie|urlop|salę}.
{Anulowane|Odwołane|Spotkanie odwołane|Wniosek wycofany|Tej rezerwacji już nie ma|Spotkanie zniknęło z kalendarza|Dni wróciły do puli|Sala jest znów wolna|Nie masz już tej rezerwacji}.
{Sala wróciła do puli|Wniosku nie ma już w systemie|Piątek nie jest już urlopem|Rezerwacja jest już nieaktualna|Spotkanie zostało zdjęte z kalendarza|Cofnięto wniosek}.
{Twoją rezerwację|Wniosek urlopowy|Spotkanie z 20 kwietnia|Ten wydatek} {anulowano|wycofano|odwołano|usunięto}.
{Rezerwacja przepadła|Urlop jest już odwołany|Wniosek zdjęto z kolejki|Zrezygnowano z sali|Seria została zakończona}.
{Trzy dni|Te dni|Dwa dni urlopu|Cztery dni} {wróciły na Twoje saldo|zostały zwrócone do puli|są z powrotem w puli|wróciły już do limitu}.
{Rezerwacja anulowana|Urlop wycofany|Wydatek usunięty|Sala zwolniona}{: Oak, 5 maja| ✅|.}
{Pięć dni|Sześć dni|Jeden dzień} {wróciło do puli|wróciło już na Twoje konto urlopowe|oddano do salda}.
{Sala na rozmowę rekrutacyjną została zwolniona|Wniosek o wolny tydzień w kwietniu został wycofany|Zdublowany wydatek za taksówkę został usunięty|Wszystkie rezerwacje na przyszły tydzień są anulowane}.
# state approved
{Twój urlop|Wniosek|Wydatek|Urlop w kwietniu|Wniosek Anny} {został|jest|jest już|był} {zatwierdzony|zaakceptowany|przyznany}{.| 3 marca.| przez Martę.}
{Zatwierdzono|Zaakceptowano|Kierownik zatwierdził|Marta zaakceptowała} {Twój wniosek|urlop|wszystkie wydatki|korektę}.
{Zatwierdzone|Status: zatwierdzony|Korekta została zatwierdzona|Wszystkie wnioski są zaakceptowane}
{Urlop Tomka|Wydatek Anny|Wniosek Marka|Korekta Celiny} {zatwierdzony|zaakceptowany|zatwierdzony ✅|zaakceptowana}.
# state rejected
{Wniosek został odrzucony|Odrzucono Twój wydatek|Kierownik odrzucił wniosek|Korekta została odrzucona|Wydatek odrzucony z powodu braku paragonu|Wniosek zwrócono do poprawy}.
{Wniosek Tomka|Urlop Anny|Wydatek za hotel|Korekta Marka} {odrzucony|został odrzucony|odrzucono|odrzucona}.
{Urlop Kasi|Jej urlop|Wniosek Piotra|Jego wydatek} {odrzucony|jest odrzucony|oddalony}.
# state told
{Kadry zostały|Zespół został|Uczestnicy zostali|Dział HR został|Colin został} {powiadomione|poinformowany|zaproszeni|powiadomiony|zaproszony}.
{Powiadomiono|Poinformowano|Wysłano|Przekazano|Rozesłano} {kadry|zespół|ogłoszenie|pytanie do HR|zaproszenia}.
{Wiadomość została wysłana|Zaproszenia poszły|Twoje pytanie trafiło do kadr|Ogłoszenie wysłane|Kadry już wiedzą}.
{Sprawa przekazana do HR|Wiadomość przekazana kadrom|Przypomnienie wysłane|Zgłoszenie przesłane do administracji|Zespół powiadomiony}{.| ✅}
# state paid
{Wydatek został|Zwrot został|Kwota została|Pieniądze zostały|Wszystkie wydatki są} {wypłacony|przelany|zwrócona|wypłacone|opłacone}{.| 3 marca.| na konto.}
{Wypłacono 159,94 zł|Przelew wyszedł|Pieniądze są już na koncie|Status: wypłacony|Zwrócono Ci koszty}.
Za {hotel|taksówkę|kurs} {wypłacono|zwrócono|przelano} {80 zł|42 EUR|900 zł}.
{Zwrot za hotel|Należność za przelot|Kwota za taksówkę (40 zł)|Zwrot kosztów podróży} {został już wypłacony|została przelana|została już wypłacona|został zrealizowany}.
# state done
{Wniosek|Zgłoszenie|Rezerwacja} {przeszedł|przeszło bez przeszkód|poszła bez problemów}.
# state implied
{Udanych wakacji|Miłego odpoczynku|Dobrego urlopu|Baw się dobrze na urlopie}!
{Miłego urlopu|Udanego wypoczynku|Ciesz się wolnym dniem}!
# will done
{Już|Zaraz|Teraz|Właśnie|Od razu} {rezerwuję|to anuluję|składam wniosek|przeniosę spotkanie|wysyłam|zarezerwuję salę|to zgłoszę|odwołuję}.
{Zajmę się tym|Zostaw to mnie|Załatwię to od ręki|Chwileczkę, anuluję rezerwację}.
# will waiting
{Przełożony|Kierownik|Dział HR} {wkrótce go rozpatrzy|dostanie powiadomienie|odpowie niebawem}.
{Zwrot|Kwota|Przelew} {trafi na Twoje konto|zostanie wypłacona w piątek|przyjdzie z pensją}.
{Dostaniesz|Otrzymasz} {wkrótce potwierdzenie|pieniądze w przyszłym tygodniu}.
# draft
{Oto|Poniżej|Przygotowałem|Napisałam} {szkic wiadomości|treść autoodpowiedzi|wersja robocza maila|propozycja tekstu|krótka notatka|wzór wiadomości}{:|.}
{Możesz napisać|Możesz wysłać coś takiego|Na przykład|Spróbuj tak|Proponowana treść|W regulaminie czytamy|Ogłoszenie brzmi}:
{Temat: Nieobecność|Temat: Zmiana terminu|Dzień dobry,|Cześć Marto,|Szanowni Państwo,|Drodzy,}
{Oto wiadomość, którą możesz wysłać|Proponuję taką treść|Możesz wkleić ten tekst|Oto propozycja maila}:
# if
{Gdy tylko potwierdzisz|Jeśli potwierdzisz|Po Twoim potwierdzeniu|Kiedy się zgodzisz|Jak klikniesz Potwierdź|O ile się zgadzasz|Jeżeli wszystko się zgadza}{,|:}
{Po akceptacji przełożonego|Gdy wniosek zostanie zatwierdzony|Jeśli brakuje paragonu|Za każdym razem|Zgodnie z regulaminem|Według polityki firmy|Z reguły|Proponowane zmiany|Do potwierdzenia|Tak to działa}{,|:}
# none
{Jasne|Dobrze|Oczywiście|Rozumiem|Nie ma sprawy|Dziękuję|Przepraszam|Cześć|Tak|Niestety nie|Świetnie|Proszę bardzo|W porządku|Dobra wiadomość}{.|!}
{Miłego dnia|Zdrowia|Wracaj szybko do zdrowia|Przykro mi to słyszeć|Cieszę się, że pomogłem|Do usłyszenia|Powodzenia}!
{Czy mam|Mam|Czy chcesz|Chcesz|Czy mogę} {zarezerwować salę|to anulować|złożyć wniosek|przenieść spotkanie na 14:00|powiadomić kadry|zatwierdzić oba}?
Chcesz, żebym {zarezerwował Atlas|anulowała rezerwację|złożył wniosek|wysłał to do HR}?
Czy {urlop został zatwierdzony|wydatek jest już wypłacony|sala została zarezerwowana|złożyłeś już wniosek|chodzi o ten anulowany}?
{Którą rezerwację anulować|Na ile osób|O której wyszedłeś|Coś jeszcze|Pasuje|Jaka to była kwota|Zarezerwować}?
{Mogę|Mogę też|Chętnie pomogę|Możesz|Trzeba|Musisz|Wystarczy} {zarezerwować salę|to anulować|złożyć wniosek|przenieść spotkanie|zapytać kadry|dołączyć paragon|go wycofać}{.|, jeśli chcesz.}
{Gdy potwierdzisz|Jeśli się zgodzisz|Jak tylko potwierdzisz|Kiedy klikniesz Potwierdź}, {złożę wniosek|rezerwacja zostanie anulowana|sala będzie Twoja|wniosek trafi do przełożonego|wszystko będzie gotowe|kadry zostaną powiadomione}.
Po {potwierdzeniu|Twojej akceptacji|zatwierdzeniu} {sala zostanie zarezerwowana|wyślę wniosek|dni zostaną odjęte|spotkanie będzie przeniesione}.
{Jeśli|Gdyby|Jeżeli} {wniosek został odrzucony|urlop był zatwierdzony|rezerwacja jest anulowana}, {możesz złożyć nowy|widziałbyś to tutaj|sala wraca do puli}.
{Przygotowałem|Przygotowałam|Zaproponowałem|Wypełniłam|Przygotowano} {rezerwację|wniosek|obie zmiany|anulowanie|rozliczenie}{.|, potwierdź poniżej.| do potwierdzenia.| do Twojej akceptacji.}
{Rezerwacja|Wniosek|Zmiana|Propozycja|Wszystko} {czeka na Twoje potwierdzenie|jest gotowy do potwierdzenia|wymaga potwierdzenia|jest przygotowana poniżej|jest gotowe do wysłania}.
{Zaktualizowałem propozycję|Zmieniłam szkic|Propozycja została porzucona}.
{Potwierdź|Kliknij Potwierdź|Daj znać}{ poniżej|, a zarezerwuję salę|, aby anulować|, czy mam to wysłać| i gotowe}.
{Nie|Jeszcze nie|Niczego nie} {zarezerwowałem sali|złożyłam wniosku|anulowałem|zmieniłam|wysłałem|zatwierdziłem}.
{Wniosek nie został|Sala nie została|Nic nie zostało|Wydatek nie jest jeszcze|Żaden wniosek nie został|Rezerwacja nie jest} {zatwierdzony|zarezerwowana|zmienione|wypłacony|odrzucony|anulowana}.
Nie {zarezerwowano|anulowano|złożono|wypłacono|znaleziono|wprowadzono} {żadnej sali|niczego|wniosku|jeszcze zwrotu|rezerwacji|zmian}.
{Nie udało się|Nie mogę|Nie mogłem|Nie da się|Nie można} {zarezerwować sali|anulować|wysłać wniosku|zmienić wypłaconego wydatku|tego zatwierdzić}.
Nie masz {zaplanowanego urlopu w lipcu|żadnych rezerwacji|zarezerwowanej sali|zatwierdzonych wniosków|nic do zatwierdzenia}.
{Żaden wydatek się nie kwalifikuje|Nie ma wolnej sali|Brak wspólnych godzin|Rezerwacja pozostaje bez zmian|Nikt nie ma urlopu}{.|, bo wszystkie przekraczają 200 zł.}
{Sprawdziłem|Sprawdziłam|Przejrzałem|Znalazłam|Przeszukałem|Porównałam|Policzyłem|Wyszukałam|Przeczytałem|Znaleziono|Założyłem, że chodzi o} {Twoje rezerwacje|regulamin|saldo urlopu|trzy wolne sale|wydatki|oba paski|kalendarz zespołu}.
{Już sprawdzam|Zaraz sprawdzę|Poszukam|Najpierw zobaczę} {Twoje rezerwacje|wolne sale|saldo}.
{Proponuję|Sugeruję|Warto|Najlepiej} {przenieść spotkanie na 14:00|salę Atlas|zapytać kadry|anulować drugą}.
{Wydatki są|Zwroty są|Wynagrodzenie jest|Premia jest|Wnioski są|Urlop jest|Rezerwacje są} {wypłacane co miesiąc|przelewane w ciągu 14 dni|wypłacane ostatniego dnia|wypłacana w kwietniu|zatwierdzane przez przełożonego|udzielany na wniosek|anulowane automatycznie po 15 minutach}.
{Urlop musi|Wniosek powinien|Wydatek może|Każda korekta musi} {zostać zatwierdzony przez kierownika|być złożony z wyprzedzeniem|zostać odrzucony bez paragonu|być zaakceptowana}.
{Sale można rezerwować z rocznym wyprzedzeniem|Wydatki zgłasza się w ciągu 90 dni|Niewykorzystane dni przechodzą na kolejny rok|Urlopy zatwierdza przełożony|Rezerwację można odwołać w każdej chwili}.
{Zgodnie z regulaminem|Według zasad|Zwykle}{,|} {zwroty są wypłacane co miesiąc|kadry są powiadamiane o zwolnieniu|taksówki są zwracane}.
{Masz 12 dni urlopu|Zostało Ci 14 dni|Wykorzystałeś 3 dni|Wykorzystano 5 dni|Spóźniłaś się raz|Przepracowałeś 38 godzin|Masz jutro dwa spotkania|Pozostały 23 dni|Przysługuje Ci 26 dni|Wydałeś 420 zł|Masz 4 wnioski do rozpatrzenia}.
{Atlas|Sala Birch|Cedar} {jest wolny o 15|jest zajęta|jest już zajęty przez kogoś innego|mieści osiem osób|ma ekran|jest dostępna jutro|jest zarezerwowana przez inny zespół}.
{Najbliższe spotkanie|Wypłata|Twoja rezerwacja|Termin} {jest 20 kwietnia o 10:00|wypada 31 marca|jest w sali Birch|mija w piątek}.
{Twoją przełożoną jest Marta|Anna wraca w poniedziałek|Projekt jest ukończony w 60%|Teraz jest 9:00|Pasek płacowy widzisz powyżej|To przekracza limit|To 5 dni roboczych|Różnica wynika z nadgodzin|Usługa jest niedostępna|To koliduje z wizytą}.
{Oto|Poniżej} {Twoje rezerwacje|wyniki|zatwierdzone wnioski|plan|szczegóły}:
{Nie wiem|Nie widzę|Mogę sprawdzić}, czy {wniosek został zatwierdzony|zwrot wypłacono|sala jest zarezerwowana}.
{Przepraszam|Wybacz}, {pomyliłem się|źle zrozumiałam|podałem złą datę}.
{Skoro|Ponieważ} {klient zrezygnował|spotkanie się nie odbędzie}, {mogę anulować rezerwację.|czy zwolnić salę?}
{13 wniosków czeka|Dwa wydatki czekają} na {Twoją decyzję|Ciebie}.
{To anulowałoby całą serię|To zajmie trzy dni urlopu|Przeniósłbym je na 14:00|Birch, 20 kwietnia, 10:00–11:00|Taksówka, 42,50 zł}.
{Zmieniłem ton na bardziej formalny|Skróciłam tekst|Dodałem zdanie o dacie powrotu|Usunęłam ostatni akapit|Przetłumaczyłem to na angielski|Posortowałam je według daty|Zsumowałem kwoty|Streściłam zasady poniżej|Przyjąłem, że chodzi o godzinę|Wybrałam najmniejszą salę}.
{Dobrze, że się udało|Cieszę się, że to pomogło|Gratuluję awansu|To ma sens|Szkoda|Masz rację|To wszystko, co widzę|Brzmi dobrze|Wszystko jasne}.
{Firma powstała w 2009 roku|Biuro wyremontowano w zeszłym roku|Projekt ruszył w styczniu|Kurs wynosił 4,05|Premia była niższa niż rok temu}.
{i wniosek urlopowy na piątek|oraz rozliczenie taksówki|i rezerwację sali na jutro|Co do urlopu|Jeśli chodzi o wydatek|Twoja rezerwacja sali Birch|Wniosek o urlop|i pięć dni urlopu|oraz anulowanie starej rezerwacji}{.|,}
{Na razie zostaje 10:00|Do potwierdzenia nic się nie zmieni|To tylko podgląd|Jeszcze nic nie poszło|Żadna z tych zmian nie została zapisana|Obecny urlop pozostaje bez zmian|Nie dokonano żadnych zmian|Rezerwacja nie doszła do skutku}.
{Ktoś właśnie zajął tę salę|Wszystkie sale są o tej porze zajęte|Wolne są Atlas i Birch|Dostępne są dwie sale|Cedar jest w czwartek zamknięta|Termin już minął|Brakuje Ci dwóch dni|To dzień świąteczny}.
{Wniosek jest następnie przekazywany do finansów|Kilometrówka jest rozliczana według stawki|Zwolnienie jest płatne w 80%|Nadgodziny odbiera się w czasie wolnym|Urlop jest liczony w dniach roboczych|Paski są publikowane przed wypłatą|Alkohol nie podlega zwrotowi|Dni odejmuje się po zatwierdzeniu|O decyzji jesteś informowany mailem|Premię wypłaca się w kwietniu|Spóźnione wnioski są odrzucane}.
{Podaj datę, a złożę wniosek|Brakuje tylko Twojego potwierdzenia|Wystarczy jedno kliknięcie|Najpierw trzeba to potwierdzić|Mógł już zostać wypłacony|Warto uprzedzić zespół|Zachowaj paragon|Tomek prosi o trzy dni w maju|Daj znać, gdyby coś trzeba było zmienić}.
{Rezerwację sali Atlas|Salę Birch|Twój wniosek|Urlop|Wydatek|Spotkanie|Twoją rezerwację|Korektę} {na 15:00|20 kwietnia o 10:00|na jutro|na piątek|od 13 do 17 kwietnia|na 40 zł|dla Ciebie}
{O 10:00|Jutro|W piątek} {wolne są Oak i Cedar|dostępna jest sala Atlas|nie ma Anny}.
{Próbowałam|Próbowałem|Chciałem|Zamierzałam|Usiłowałem} {zarezerwować salę|to anulować|złożyć wniosek|przenieść spotkanie|to wysłać},
ale {system odmówił|wystąpił błąd|się nie udało|serwer nie odpowiada|sala była już zajęta|brakuje mi uprawnień}.
{Zostawiam bez zmian|Zostawię to tak, jak jest|Poczekam na Twoją decyzję|Będę pamiętać|Potrzebuję kilku szczegółów|Pokażę Ci opcje|Spróbuję innej godziny|Napiszę szkic}.
{Smacznego|Miłego wieczoru|Dobrego tygodnia|Szerokiej drogi|Odpoczywaj|Oby spotkanie poszło dobrze|Miło było porozmawiać|Dzięki za informację|Witaj z powrotem|Wszystkiego najlepszego|Polecam się}!
{To musiało być trudne|Rozumiem Twój niepokój|Dobrze, że o tym mówisz|To moja pomyłka|Zauważyłem kolizję|Widzę, co się stało}.
{To mogą zmienić tylko kadry|Musi to zrobić administrator|Zmianę musi zatwierdzić kierownik|Decyzję podejmują finanse|Dane wprowadza dział HR}.
{Byłeś w biurze 14 dni|We wtorek przyszłaś o 9:12|W piątek brakuje odbicia|Pracujesz tu od czterech lat|Zostanie Ci 15 dni|Pięć dni przepada 31 marca|Z zeszłego roku przeszło 5 dni|Colin jest na urlopie do 20 marca|W piątek nie ma dwóch osób|Anna dołączyła w lutym|Testy już ruszyły|Projekt ma dwa tygodnie opóźnienia}.
{W grudniu wypłata była niższa|Szczegóły są na karcie|Paragon opiewa na 86,40 zł|Razem wychodzi 412 zł|Najdroższy był hotel|Najbliższy wolny termin to 16:00|Najlepsza będzie sala Cedar|W Szanghaju to 22:00|Spotkanie trwa godzinę|Regulamin o tym nie wspomina|Okres próbny trwa trzy miesiące|Skargi są rozpatrywane poufnie}.
{Obie pozycje umieściłem poniżej|Wypisałam opcje wyżej|Wypełniłem formularz|Wybrałem Oak, bo ma ekran|Przyjęłam, że chodzi o ten piątek|Podzieliłem to na dwie propozycje|Podgląd jest poniżej|Propozycja wygasła|Wejdzie w życie po potwierdzeniu}.
{Zatwierdzony urlop można jeszcze anulować|Wypłaconego wydatku nie da się zmienić|Anulowana rezerwacja zwalnia salę|Złożony wniosek można edytować|Akceptacja trwa zwykle jeden dzień|Wycofanie wniosku jest proste|Nic nie wskazuje, że został wypłacony|Nie obiecuję, że zostanie zatwierdzony}.
{Dobrze|Jasne|Rozumiem|OK}, {wczoraj (4 maja), 35 zł|120 zł za taksówkę|piątek o 15, sześć osób|dwa dni od poniedziałku}.
{Brakuje jeszcze|Potrzebuję jeszcze|Podaj proszę|Napisz mi} {kwoty|daty|cel wydatku|powód odmowy|godziny wyjścia}.
{Za co był ten koszt|Z którego dnia|W jakiej walucie|Na jaką kwotę|Na przykład hotel, bilet czy obiad}?
{Jeśli masz fakturę, dołącz ją|Wybrałem ją, bo ma ekran|Przyjąłem środę jako ostatni dzień pracy|więc warunek jest spełniony|więc dni wystarczy|To jedyna rezerwacja tego dnia|Pozostałe dni są w porządku|W piątek jest tylko wejście}.
{Czeka na Ciebie 7 wniosków|Masz pięć spraw do decyzji|Na Twoją akceptację czekają trzy wnioski}{: cztery urlopowe i trzy wydatki.|, najstarszy z piątku.|.}
{Zostanie złożony dopiero, gdy potwierdzisz|Będzie wysłana po Twojej zgodzie|Musi go jeszcze zaakceptować kierownik|Drugi wydatek trzeba zgłosić osobno|Jej wniosek nie został jeszcze rozpatrzony|Drugiej korekty jeszcze nie wysłałam|Sali jeszcze nie zarezerwowałem|Możesz to później zmienić|Dzięki za czujność|Szkoda, że klient zrezygnował|Dużo zdrowia|Słucham}.
{Dziś jest środa|Mamy teraz marzec|Nic się nie stało|To żaden kłopot|Tytuł to przegląd tygodnia|Nie ma uczestników|Widzę tylko Twoje dane|Nie mam do tego uprawnień|Najwięcej poszło na podróże|Trzy osoby się nie odbiły|Do wypłaty jest 2300 zł|Pozostałe rezerwacje zostają}.
{Tomek|Agata|Celina} {prosi o zmianę|chce poprawić|wnioskuje o przesunięcie} {wyjścia na 17:00|kwotę|urlopu}.
{Pierwsza próba się nie powiodła|Tego terminu nie da się ustawić|Oak okazał się zajęty}, więc {próbuję 16:00|proponuję Cedar|oto inna godzina}.
{Próbowałem|Próbowałam|Chciałam} {zarezerwować|anulować|złożyć|przesunąć}, ale {nie wyszło|dostałem błąd|termin jest zajęty}.
{Przykro mi, że Cię to spotyka|To trudna sytuacja|Nie jesteś z tym sam|To zrozumiałe|Przygotowałem oba wnioski, zostało potwierdzić}.
{Chwileczkę|Moment|Sekundę}, {już patrzę|sprawdzę to|szukam}.
{Za co był ten rachunek|Czego dotyczył wydatek|Kiedy to było|Jaki to był koszt|Gdzie był ten wyjazd}, {na ile opiewał|w jakiej walucie|ile wyniósł} {i z kiedy jest|oraz kto płacił}?
{Zwrócony wniosek można poprawić i złożyć ponownie|Odrzuconą korektę da się wysłać jeszcze raz|Przełożony dostaje maila o każdej korekcie|O premiach decyduje się w marcu|Dziękuję, to mi wystarczy|Mam już wszystkie dane}.
{Podaj|Wpisz|Dodaj|Wybierz|Ustal|Zaimportuj|Utwórz|Skopiuj|Poproś o|Napisz|Otwórz|Zmień|Wyślij|Usuń|Wycofaj|Zaakceptuj|Poczekaj na|Zrób|Sprawdź|Uruchom|Skoryguj|Zapisz|Złóż|Zgłoś} {nowy termin|swój adres|brakujący kurs|inny dzień|limit na ten rok|poprawiony plik|ją w konsoli|ten link|nowe zaproszenie|do kadr|ustawienia|godzinę|go jeszcze raz|załącznik|stary wniosek|go w konsoli|decyzję kierownika|to później|dane|raport|saldo|zmiany|nowy wniosek|to administratorowi}.
{a potem spróbuj ponownie|i otwórz go w przeglądarce|lub powiadom kierownika|albo użyj innego konta|i dodaj go jeszcze raz|aby widzieć swoje rezerwacje|albo wycofaj ten wniosek|i zainstaluj aplikację}.
{To spotkanie już się skończyło|Urlop już się rozpoczął|Link wygasł|Te dni już minęły|Sesja wygasła}{.|, więc nie da się tego zmienić ani odwołać.|, więc nie można go wycofać.}
{Inni widzą tylko, że sala jest zajęta|Tutaj pojawią się odpowiedzi|Puste pole oznacza cały dzień|Kalendarz pokazuje ten dzień jako roboczy|To wygląda na przykład tak|Plik zawiera tę osobę dwa razy|Kierownik zobaczy Twoje imię i nazwisko|Adres jest niepełny|Tę opcję włącza się w ustawieniach|To zależy od umowy|Serwer zwrócił błąd|Wynik zobaczysz przed wysłaniem|Ponowienie jest bezpieczne|Może należeć do innego konta|Pełna lista jest w konsoli|Dokument ma trzy części|Nie wiadomo, czy wniosek został wysłany|Nie jestem pewien, czy to zostało zapisane}.
{Oceny i podwyżki: Oceny okresowe odbywają się w marcu i we wrześniu.|Propozycje pojawią się, gdy konto otrzyma kartotekę pracownika lub rolę w dziale.|Nie ma takiego ogłoszenia.|Wydarzenie powtarza się w sposób nietypowy dla dnia wolnego.|Zwrot wydatków: Wydatek rozlicz w ciągu 90 dni.}
{Aby odejść z pracy, napisz do przełożonego i kadr.|Kwoty, daty i kategorie zostają pod kodem, żeby paczki wypłat i wydatki nadal się sumowały.|Ten urlop już się zaczął, a wykorzystanych dni nie możesz zmienić samodzielnie.|Znikają imię i nazwisko, e-mail, role i logowania.|Te dane widzą tylko dana osoba, jej przełożeni i kadry.}
{Zasubskrybuj ten adres w swoim kalendarzu, aby widzieć w nim rezerwacje sal.|Biuro, dział, przełożony i daty zostają pod kodem, bo odwołują się do nich inne wpisy.|Bezpieczeństwo informacji: Hasła trzymaj w menedżerze haseł, nikomu ich nie podawaj i włącz logowanie dwuskładnikowe.|Podróże służbowe: Przed rezerwacją wyjazdu uzyskaj zgodę.|Twój wniosek rozpatruje przełożony albo inna osoba z kadr.}
{Podaj dwuliterowy kod kraju, ewentualnie z regionem: PL, US-NY.|Pasek płacowy widzą tylko jego właściciel i kadry.|Eksport z rejestratora: wiersz na każde odbicie, plik .dat z ZKTeco albo arkusz dzienny, jak z DingTalk.|W wierszu jest godzina, ale nie ma daty.|Wycisz te powiadomienia w Slacku.}
{Za skargę złożoną w dobrej wierze nikt nie ponosi konsekwencji.|Ta osoba może nadal pojawiać się w tekstach, rozmowach i powiadomieniach innych osób oraz we wcześniejszych kopiach zapasowych.|O podwyżkach i awansach decydujemy po ocenie marcowej.|Udostępnia się je przyciskiem pod odpowiedzią.|Wpisz kwotę, np. 1250 lub 42,50.}
{Wpisz 0, aby obowiązywał zawsze.|W kadrach nie ma kartoteki powiązanej z Twoim kontem.|Propozycja wygasła.|Wpisz liczbę całkowitą.|Klient otworzy przeglądarkę, w której się zalogujesz i wybierzesz, co może robić.}
{Zostaw puste, aby zachować dołączony plik.|Nie mam narzędzia, które przyjęłoby ten plik.|Plik jest pusty.|Wiersz na osobę i kolumna na składnik albo wiersz na składnik.|Oto przykłady spraw, w których pomogę.}
{Zostają pod kodem, żeby liczby odbiorców się nie zmieniły.|Praca z zagranicy jest możliwa przez 20 dni roboczych w roku, za zgodą działu kadr.|Znikają notatki i uzasadnienia.|Wiersz na salę.|Nie można decydować o własnym urlopie.}
{Wybierz go z listy wniosków.|Sala znaleziona po biurze i nazwie jest aktualizowana, inna dodawana.|Ten link zaloguje Cię na tym urządzeniu.|Wybierz termin, który obejmuje dzień roboczy.|Podaj liczbę powtórzeń albo ostatni dzień.}
{Tego dnia nie odbito wejścia, więc potrzebna będzie korekta.|Znikają adresy i nazwy.|Jego serwery działają według ostatnich ustawień.|Nie ma takiego wniosku urlopowego, którym możesz się zająć.|Eksportować można tylko tabelę do odczytu, a tu jej nie ma.}
{Pominięta, bo może dotyczyć wynagrodzenia.|Tu pojawią się Twoje rozmowy.|Nie masz subskrypcji kalendarza.|Najpierw sprawdź albo odrzuć swoje zmiany.|Nie masz takiego tokenu.}
{Nie ma takiego serwera.|Nie ma takiej paczki.|Wiersz nie wskazuje biura.|Nie wpisuj danych klientów do publicznych narzędzi AI.|Podaj dzień zapłaty albo rozlicz wydatek po jego poniesieniu.}
{W wierszu nie ma liczby dni.|Nowe osoby bez daty zatrudnienia zaczynają dzisiaj.|Całą listę zobaczysz, pytając „co potrafisz?”.|Wpisz nazwę, dwukropek i kwotę bez separatora tysięcy, a pozycje rozdziel średnikami.|Uzupełnij to.}
{Użyj go w konsoli.|To firma demonstracyjna z fikcyjnymi osobami.|Nie ma konta demonstracyjnego z takim adresem.|Oczekujące wnioski rezerwują dni.|Nie ma takiego pliku dla Ciebie.}
{Zarezerwuj inną salę lub termin.|Według pliku ta osoba jest swoim przełożonym, wprost lub przez innych.|Kwoty brutto i netto nie mogą być ujemne.|Zwróć się do działu kadr lub administratora.|Twoje poprawki zapamiętamy na następny raz.}
{Wybierz innego przełożonego albo najpierw przenieś go poza zespół tej osoby.|Wybierz inny termin albo pomiń go, aby wysłać od razu.|Latamy klasą ekonomiczną; klasa biznes jest dozwolona przy lotach ponad osiem godzin.|Zaimportuj poprawiony plik albo wycofaj paski z tego miesiąca.|Plik dołączony do wpisu jest traktowany tak jak ten wpis.}
{Model językowy jest teraz niedostępny.|Za każdą dodatkową godzinę odbierasz godzinę wolnego w ciągu trzech miesięcy.|Sesja wygasła.|Dostęp otrzyma program na tym komputerze.|Zmniejsz liczbę osób lub wymagania albo wybierz inne biuro.}
{Puste pole oznacza brak świąt.|Zwracamy za służbowe posiłki i taksówki, ale nie za mandaty ani prywatne zakupy.|Wybierz jedną z nich albo podaj imię i nazwisko, e-mail lub numer pracownika.|Na razie nic tu nie ma.|Zostają pod kodem, żeby dawne raporty obecności się nie zmieniły.}
{Zwykły pracownik nie potrzebuje żadnej.|Wyświetl własne rezerwacje lub poszukaj wolnej sali.|Zapisz go w jednym z tych formatów.|Te słowa nie wskazują jednoznacznej daty ani godziny.|Otrzymasz jednorazowy link do logowania, który trzeba przekazać tej osobie.}
{Typowe prośby działają bez niego, a model pozwala pisać swobodniej i łączyć kilka kroków.|Nie masz takiego wniosku do rozpatrzenia.|Rozpatruje cudze wnioski w Twoim imieniu, co obejmuje wprowadzanie zmian.|Do domu możesz wypożyczyć monitor i krzesło.|Złóż wniosek tylko na czas, którego jeszcze nie obejmuje urlop.}
{Sprawdź nazwę albo poproś osobę prowadzącą o dodanie Cię do projektu.|Użyj nazwy takiej jak Europe/Warsaw.|To ustawienia hosta, a nie test połączenia.|Powitania i przerwane odpowiedzi się nie liczą.|Sprawdź pisownię albo podaj e-mail lub numer pracownika.}
{Sprawdź nazwę albo najpierw dodaj jego pracowników.|Zgubienie, kradzież lub awarię urządzenia zgłoś do IT tego samego dnia.|Nie ma takiego wniosku.|Twoje wnioski rozpatruje przełożony albo inna osoba z kadr.|Wybierz jedno z dwojga.}
{Nowy projekt musi mieć osobę prowadzącą.|Dotyczy to tylko jednego terminu z serii.|Wyłączyć subskrypcję kalendarza? Jej adres przestanie działać.|Kalendarz .ics albo tabela dat z dniami wolnymi i odpracowywanymi.|Poszukaj go poniżej.}
{Paski płacowe i ich kwoty trafią do aplikacji i jej dostawcy AI.|To zastępuje poprzednią propozycję.|Uzupełnij to pole.|Nikt nie może zmieniać własnych uprawnień.|Sprawdź daty.}
{Tę nazwę aplikacja podała sama.|Nie ma takiej reguły.|Ten plik można odczytać na kilka sposobów.|Skorygować można tylko rok ubiegły, bieżący i przyszły.|Połącz się przez OAuth albo wyślij osobisty token dostępu.}
{Jeśli tego potrzebujesz, napisz do administratora.|Przeglądarka nie pozwoliła skopiować.|Tego nie można cofnąć.|Możesz zamknąć tę stronę.|Nie mogę tego sprawdzić ani załatwić.}
{Nie ma takiego pliku wśród przesłanych przez Ciebie.|Podziel go na kilka części.|Podejrzane maile przekaż zespołowi bezpieczeństwa, nie klikając linków.}
{System nie odpowiada|Serwer rezerwacji jest chwilowo niedostępny}.
`;
