export const id = `
# own done
{Selesai|Sudah beres|Sudah saya urus|Perubahan telah disimpan}.
# own made
{Saya sudah|Saya telah|Sudah saya} {memesan ruangan|mengajukan cuti Anda|catat pengeluarannya|mengirim permintaan|menambahkan klaim|ajukan}.
# own changed
Saya {sudah memindahkan rapat ke 14:00|telah mengubah jumlahnya|sudah memperbarui pesanan}.
# own cancelled
{Saya sudah membatalkan pesanan|Saya telah menarik pengajuan|Sudah saya hapus|Sudah saya batalkan}.
# own told
Saya {sudah memberi tahu tim|telah menghubungi HR}.
# state made
{Ruangan sudah dipesan|Pengajuan Anda telah dikirim|Klaim berhasil diajukan|Cuti sudah tercatat|Pemesanan berhasil}.
# state waiting
Pengajuan sedang menunggu persetujuan.
# state changed
{Rapat telah dipindahkan ke Jumat|Jumlahnya sudah diubah|Data berhasil diperbarui}.
# state cancelled
{Pesanan telah dibatalkan|Pengajuan sudah ditarik|Klaim berhasil dihapus}.
# state approved
Cuti Anda {sudah|telah} disetujui.
# state rejected
Klaim itu ditolak.
# state paid
Klaim {sudah dibayar|telah dibayarkan}.
# if
{Setelah Anda konfirmasi|Jika Anda setuju},
# none
{Baik|Saya mengerti|Terima kasih|Semoga lekas sembuh|Sisa cuti Anda 12 hari|Ruangan tersedia|Saya menemukan tiga ruangan|Saya sudah memeriksa pesanan Anda|Saya sudah menyiapkan pengajuan untuk dikonfirmasi|Mohon sebutkan jumlahnya|Saya bisa membatalkannya|Saya belum mengubah apa pun|Pengajuan belum dikirim|Cuti belum disetujui|Silakan konfirmasi untuk mengirim|Klaim dibayar setiap bulan|Cuti harus disetujui atasan|Tidak ada pesanan}.
`;
