import type { Localized } from '@atrium/contracts';
import type { BuiltIn } from '../queues/queues.js';

/** What the three queues of every company are for, in full. A message has a topic if it has all of the topic's words. */
export const TOPICS: Record<BuiltIn, Localized> = {
  hr: {
    en: `HR, human resources, people team, contract, employment, salary, pay, payroll, payslip, paid, wage, bonus, raise,
      overtime, tax, pension, retirement, insurance, benefit, bank, bank account, IBAN, annual leave, sick leave, parental leave,
      unpaid leave, holiday, vacation, sabbatical, maternity, paternity, pregnant, baby, sick note, medical, probation, notice period,
      resign, promotion, job title, performance review, training, course, visa, work permit, relocation, certificate,
      reference letter, surname, married, home address, part time, shift, referral, hiring, onboarding, gym, sports card`,
    zh: `人事, 人力, 人資, 合同, 工资, 薪, 奖金, 年终奖, 加班, 个税, 报税, 扣除, 社保, 公积金, 养老, 退休, 保险, 医保, 福利, 银行卡, 工资卡, 年假,
      病假, 产假, 婚假, 陪产假, 休假, 请假, 假期, 调休, 怀孕, 生育, 体检, 试用期, 转正, 离职, 辞职, 入职, 晋升, 职级, 绩效, 培训, 签证, 居住证,
      落户, 户口, 档案, 证明, 工龄, 转岗, 调岗, 内推, 招聘, 考勤, 补贴, 津贴`,
    pl: `kadry, kadrowa, dział personalny, umowa, aneks, zatrudnienie, pensja, wypłata, wynagrodzenie, płace, premia, podwyżka,
      nadgodziny, podatek, PIT, ZUS, PPK, składki, emerytura, ubezpieczenie, benefit, multisport, pakiet medyczny, bank,
      konto bankowe, numer konta, urlop, macierzyński, ojcowski, rodzicielski, ciąża, dziecko, zwolnienie, L4, badania, okres próbny,
      wypowiedzenie, awans, stanowisko, ocena roczna, szkolenie, kurs, wiza, karta pobytu, zaświadczenie, świadectwo pracy,
      referencje, nazwisko, ślub, etat, staż, rekrutacja, dodatek`,
  },
  it: {
    en: `tech support, laptop, computer, PC, Mac, MacBook, desktop, tablet, iPad, phone, iPhone, mobile, SIM, screen, monitor,
      display, keyboard, mouse, trackpad, headset, headphones, webcam, camera, microphone, charger, battery, dock, docking station, USB,
      HDMI, cable, adapter, printer, print, toner, scanner, projector, wifi, wi-fi, internet, network, VPN, ethernet, password, login,
      log, account, SSO, MFA, 2FA, authenticator, permission, admin rights, email, mail, mailbox, inbox, Outlook, Teams, Slack, Zoom,
      Excel, Jira, GitHub, Windows update, browser, Chrome, software, app, program, licence, license, install, crash, boot, reboot, error, virus, phishing,
      spam, backup, disk, shared drive, folder, file, server, database, website, portal, system, sync, bluetooth`,
    zh: `技术支持, 网管, 电脑, 電腦, 笔记本, 筆電, 主机, 平板, 手机, 屏, 螢幕, 显示器, 键盘, 鼠标, 耳机, 摄像头, 麦克风, 充电器, 电池, 扩展坞, 转接头, U盘,
      打印, 印表機, 硒鼓, 扫描, 投影, 网络, 網路, 无线, 上网, 断网, 内网, 网线, 网速, 没网, 密码, 密碼, 登录, 登陆, 登不, 账号, 帐号, 账户, 验证, 权限, 邮箱, 邮件, 软件,
      系统, 程序, 安装, 许可证, 开机, 开不了机, 死机, 重启, 闪退, 报错, 病毒, 钓鱼, 备份, 硬盘, 共享盘, 文件夹, 服务器, 数据库, 网站, 浏览器, 钉钉, 飞书, 企业微信`,
    pl: `informatyk, laptop, lapek, komputer, komp, telefon, komórka, ekran, monitor, matryca, klawiatura, myszka, mysz, słuchawki,
      kamerka, mikrofon, ładowarka, zasilacz, bateria, stacja dokująca, kabel, przejściówka, drukarka, drukować, wydruk, skaner, rzutnik,
      projektor, sieć, internet, hasło, haśle, logowanie, zalogować, konto, uprawnienia, dostęp, poczta, mail, skrzynka, Outlooka, Teamsy,
      Excela, Jiry, Windowsa, przeglądarka, oprogramowanie, program, aplikacja, licencja, zainstalować, instalacja, aktualizacja, zawiesza, wirus,
      kopia zapasowa, dysk, plik, serwer, baza danych, system`,
  },
  facilities: {
    en: `facilities, maintenance, building, tap, faucet, leak, drip, flood, water, sink, drain, pipe, toilet, loo, bathroom, restroom,
      shower, soap, towel, kitchen, fridge, microwave, dishwasher, kettle, coffee machine, vending machine, heating, heater, radiator, aircon,
      air conditioning, AC, ventilation, thermostat, freezing office, cold, hot, stuffy, light, lamp, bulb, socket, outlet, power cut, door, window, blinds,
      ceiling, roof, wall, floor, carpet, stairs, lift, elevator, desk, chair, table, drawer, furniture, whiteboard, locker, badge, key, keycard, access card,
      access badge, door pass, lanyard, gate, parking, car park, garage, bike, cleaning, dirty, bin, rubbish, trash, smell, noise, mice, ants, pest,
      stationery, pens, supplies, parcel, courier, reception, alarm, plants`,
    zh: `行政, 物业, 后勤, 水龙头, 漏水, 滴水, 积水, 下水, 水管, 水槽, 马桶, 厕所, 卫生间, 洗手, 纸巾, 厕纸, 茶水间, 厨房, 冰箱, 微波炉, 咖啡机, 饮水机, 空调, 冷氣,
      暖气, 通风, 冷, 太热, 闷, 灯, 燈, 插座, 停电, 跳闸, 门禁, 大门, 门锁, 的门, 门把, 窗, 天花板, 墙, 地板, 地毯, 楼梯, 电梯, 工位, 桌, 椅, 抽屉, 柜, 白板, 工牌, 工卡, 钥匙,
      停车, 车位, 车库, 保洁, 打扫, 脏, 垃圾, 异味, 臭, 噪音, 吵, 蟑螂, 老鼠, 文具, 办公用品, 快递, 前台, 绿植`,
    pl: `administracja biura, konserwator, budynek, kran, cieknie, przecieka, kapie, woda, zlew, umywalka, rura, odpływ, toaleta, WC, kibel,
      spłuczka, łazienka, prysznic, mydło, ręczniki, kuchnia, lodówka, mikrofalówka, zmywarka, czajnik, ekspres, dystrybutor, ogrzewanie, kaloryfer,
      grzejnik, klimatyzacja, klima, wentylacja, zimno, gorąco, duszno, światło, lampa, żarówka, świetlówka, gniazdko, prąd, drzwi, klamka, zamek, okno,
      roleta, sufit, ściana, podłoga, wykładzina, schody, winda, biurko, krzesło, fotel, szuflada, meble, tablica, szafka, identyfikator,
      przepustka, karta dostępu, karta wejściowa, klucz, bramka, szlaban, parking, garaż, rower, sprzątanie, brudno, kosz, śmieci, śmierdzi, hałas,
      mrówki, długopisy, artykuły biurowe, paczka, kurier, recepcja`,
  },
};

/** Any queue's description may have these, so they tell nothing. */
export const GENERAL = `problem, issue, question, request, help, support, work, new, broken, team, staff, employee, office, other,
  everything, related, including, use, 问题, 相关, 申请, 帮助, 工作, 其他, 事项, 办公室, 负责, 处理, pytania, sprawy, zgłoszenia, pomoc, praca, nowy,
  inne, wszystko, związane, pracownik, biuro, działa`;

export const topicsIn = (list: string): string[] =>
  list
    .split(/[,;.，、；。]|\n\n/)
    .map((topic) => topic.trim())
    .filter(Boolean);
