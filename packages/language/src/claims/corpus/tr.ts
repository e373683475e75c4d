export const tr = `
# own done
{Tamamlandı|Hallettim|Halloldu|İşlem tamam|Yapıldı|Hepsi tamam|Halledildi|Cuma için her şey ayarlandı|İşlem başarıyla tamamlandı}{.|!}
# own made
{Birch odasını|İzninizi|Masrafı|Talebinizi|Odayı sizin için} {ayırttım|kaydettim|ekledim|oluşturdum|rezerve ettim|gönderdim|girdim|ayırdım}.
{Rezervasyonu yaptım|Atlas doluydu, bu yüzden Cedar'ı ayırttım}.
{ve izin talebinizi oluşturdum|Takviminize işledim|Sizi cuma günü uzaktan olarak işaretledim|Bir destek kaydı açtım}.
# own changed
{Rezervasyonu 14:00'e|Toplantıyı cumaya|Tutarı|Kaydı} {taşıdım|aldım|değiştirdim|güncelledim|erteledim|düzelttim}.
# own cancelled
{Rezervasyonunuzu iptal ettim|Talebi geri çektim|Toplantıyı sildim|İzni iptal ettim|Kaydı kaldırdım}.
# own approved
{Anna'nın iznini onayladım|Tüm talepleri onayladım}.
# own rejected
{Talebi|Masrafı} reddettim.
# own told
{İK'ya bildirdim|Ekibe haber verdim|Mesajı gönderdim|Colin'i davet ettim|Sorunuzu İK'ya ilettim|Ekibi bilgilendirdim}.
# state made
{Oda ayırtıldı|Talebiniz gönderildi|Rezervasyonunuz yapıldı|Masraf kaydedildi|İzin talebiniz oluşturuldu|Oda rezerve edildi|Rezervasyonunuz oluşturulmuştur|Masraf eklendi|Talebiniz alınmıştır|Oda sizin için ayrıldı}.
# state held
{20 Nisan'da Birch rezervasyonunuz var|Oda artık sizin|Cuma günü izinlisiniz}.
# state waiting
{Talebiniz onay bekliyor|Talep şu anda yöneticinizde|Hâlâ inceleniyor}.
# state now
{Rezervasyonunuz artık 13:00'te|Toplantı artık dörtte başlıyor}.
# state changed
{Rezervasyonunuz 14:00'e taşındı|Toplantı cumaya alındı|Tutar değiştirildi|Kayıt güncellendi|Toplantı ertelendi|Kaydınız düzeltilmiştir}.
# state cancelled
{Rezervasyonunuz iptal edildi|Talebiniz geri çekildi|İzniniz iptal edilmiştir|Toplantı silindi|Rezervasyon iptal oldu}.
# state approved
{Nisan izniniz onaylandı|Talep onaylanmış|Marta talebinizi onayladı|İzniniz onaylanmıştır}.
# state rejected
{Talebiniz reddedildi|Masraf reddedilmiş}.
# state told
{İK bilgilendirildi|Ekibe haber verildi|Mesaj gönderildi|Davetler gönderildi|Sorunuz İK'ya iletildi}.
# state paid
{Masrafınız 3 Mart'ta ödendi|Tutar iade edildi|Para hesabınıza yatırıldı}.
# state implied
İyi tatiller!
Tatilin tadını çıkarın!
# will done
{Hemen ayırtıyorum|Şimdi iptal ediyorum|Ben hallederim}.
# draft
{İşte bir taslak:|Şöyle yazabilirsiniz:|Ofis dışı mesajı örneği:|Konu: İzin|Merhaba arkadaşlar,|Sayın Marta,}
# if
{Onay verdiğinizde|Kabul ederseniz|Onaylandıktan sonra|Politikaya göre},
# none
{Tabii|Elbette|Rica ederim|Teşekkürler|Üzgünüm|Geçmiş olsun|Anladım|Peki}.
{Odayı ayırtayım mı|İptal etmemi ister misiniz|Talebi göndereyim mi|Talep onaylandı mı|Hangi rezervasyon|Kaç kişi|Oda ayırttınız mı}?
{Toplantıyı taşıyabilirim|İstediğiniz zaman iptal edebilirsiniz|Fiş eklemeniz gerekiyor|İsterseniz ayırtabilirim}.
{Onaylarsanız|Onayladığınızda|Onayınızdan sonra|Siz onaylayınca} {oda ayırtılacak|talebi göndereceğim|rezervasyon iptal edilir|İK bilgilendirilecek}.
{Lütfen aşağıdan onaylayın|Rezervasyon onayınızı bekliyor|Talep onayınıza hazır}.
{Rezervasyonu|Talebi|İptali|İkisini de} {hazırladım|önerdim|sizin için hazırladım}{.|, aşağıdan onaylayın.}
{Rezervasyonlarınızı kontrol ettim|El kitabına baktım|Üç boş oda buldum|Bakiyenizi inceledim}.
{Hiçbir şey ayırtmadım|Talebi henüz göndermedim|Hiçbir şey değiştirilmedi|Talep henüz onaylanmadı|Oda ayırtılmadı|Rezervasyon iptal edilmedi|Temmuzda planlanmış izniniz yok|Odayı ayırtamadım|Masraf henüz ödenmedi|Kayıt bulunamadı}.
{Masraflar her ay ödenir|İzin yönetici tarafından onaylanmalıdır|Odalar bir yıl önceden ayırtılabilir|Talepler genellikle iki günde onaylanır|El kitabına göre taksi ücreti iade edilir|Maaşlar ay sonunda ödenmektedir}.
{12 gün izniniz kaldı|Atlas 15:00'te boş|Birch zaten dolu|Oda sekiz kişilik|Sonraki toplantınız pazartesi|3 gün kullandınız|İşte rezervasyonlarınız|Hemen bakıyorum}.
{Saati söyler misiniz|Metni kısalttım|Tutarı bilmem gerekiyor|ve cuma için bir izin talebi|Rezervasyon aynen duruyor|Sadece onayınız gerekiyor|Prim nisanda ödenir|Yönetici otomatik olarak bilgilendirilir|Tüm odalar dolu|Değişiklik gerekirse haber verin|Yardımcı olabildiğime sevindim}.
{Odayı ayırtmayı denedim|ama sunucu hata verdi|Olduğu gibi bırakıyorum|Bunu sadece yönetici değiştirebilir|İyi günler|İki kez geç kaldınız|Colin pazartesiye kadar yok|Ayrıntılar aşağıda|Oak odasını seçtim|Toplam 412 avro|En erken boşluk 16:00'da}.
{Onaylanmış izin hâlâ iptal edilebilir|Onay genelde bir gün sürer|Atlas'ı öneririm|Bekleyen talep yok|Tutarı yazar mısınız|Fazla mesai izinle telafi edilir}.
{Anladım|Tarihi belirtir misiniz|Henüz kaydedilmedi|Onayınızdan sonra gönderilecek|Üç oda buldum|Fişi saklayın}.
{İki talebi de hazırladım|Devam etmek için saate ihtiyacım var|Bakiyenizi kontrol ettim|Hiçbir şeyi iptal etmedim|Oda dolu|Buna yöneticiniz karar verir|Rica ederim|Bu yıl üç gün kullandınız}.
`;
