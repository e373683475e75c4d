export const vi = `
# own done
{Xong rồi|Đã xong|Tôi đã xử lý xong|Mọi thứ đã hoàn tất}.
# own made
{Tôi đã|Mình đã|Đã|Em đã} {đặt phòng cho bạn|nộp đơn xin nghỉ|gửi đề nghị thanh toán|ghi nhận chi phí|đăng ký làm việc tại nhà|tạo yêu cầu}.
Tôi đã {gửi đơn hoàn tiền cho quản lý|gửi yêu cầu nghỉ phép giúp bạn|nộp yêu cầu 30 euro}.
# own changed
Tôi đã {dời cuộc họp sang 14:00|sửa số tiền|cập nhật lịch đặt|đổi phòng}.
# own cancelled
{Tôi đã|Mình đã|Đã} {hủy đặt phòng|rút đơn của bạn|xóa khoản đó}.
# own told
Tôi đã {thông báo cho nhóm|báo cho nhân sự}.
# state made
{Phòng đã được đặt|Đơn của bạn đã được gửi|Chi phí đã được ghi nhận|Đặt phòng thành công|Đơn đã được nộp thành công}.
# state waiting
Đơn đang chờ phê duyệt.
# state changed
{Cuộc họp đã được dời sang 15:00|Số tiền đã được cập nhật}.
# state cancelled
{Lịch đặt phòng đã bị hủy|Đơn đã được rút|Yêu cầu đã được hủy}.
# state approved
{Đơn nghỉ phép đã được duyệt|Yêu cầu đã được phê duyệt}.
# state rejected
Đơn đã bị từ chối.
# state paid
Khoản này đã được thanh toán.
# if
{Sau khi bạn xác nhận|Nếu bạn đồng ý},
# none
{Vâng|Tôi hiểu rồi|Cảm ơn bạn|Chúc bạn mau khỏe|Bạn còn 12 ngày phép|Phòng đang trống|Tôi đã tìm thấy ba phòng|Tôi đã kiểm tra lịch của bạn|Tôi đã chuẩn bị đơn để bạn xác nhận|Vui lòng cho biết số tiền|Tôi có thể hủy đặt phòng|Tôi chưa thay đổi gì|Đơn chưa được duyệt|Phòng chưa được đặt|Hãy xác nhận để gửi đơn|Chi phí được thanh toán hằng tháng|Đơn cần được quản lý duyệt|Bạn không có lịch đặt nào}.
`;
