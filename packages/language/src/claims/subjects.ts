import { fold } from '../text/fold.js';

/**
 * How words begin that name what a change is about. They keep a receipt for a room from vouching for a claim about
 * leave. A sentence or a tool that has none of them is compared by its kind and particulars alone.
 */
const GLOSSARY = {
  room: 'room meeting reservation booking sala sali sale rezerwacj spotkani raum buchung besprechung salle reunion reuniao reserva prenotazion riunion zaal mistnost rezervac schuzk rum rummet bokning phong ruang rapat boeking reservering vergadering oda toplant rezervasyon переговорн комнат кімнат бронь бронирован бронюван встреч зустріч 会议 房间 会議 회의',
  leave:
    'leave holiday vacation pto sick off urlop l4 zwolnieni urlaub krank conge vacances vacaciones ferias folga ferie verlof vakantie izin izn dovolen semest cuti phep отпуск відпустк больничн лікарнян 假 休暇 有給 휴가 연차',
  expense:
    'expense claim reimburs mileage taxi batch wydat rozliczeni taksowk spesen ausgabe abrechnung frais gasto despesa spesa spese declaratie masraf vydaj utlagg klaim расход витрат 报销 费用 打车 経費 경비',
  attendance:
    'attendance clock punch correction obecnos korekt odbici anwesenheit pointage fichaje timbratur 考勤 打卡 补卡 勤怠 근태',
  remote:
    'remote wfh home zdaln teletrabalho teletravail teletrabajo remot thuiswerk uzaktan удален віддален 居家 远程 在宅 재택',
  message:
    'announcement question ogloszeni pytani ankundigung frage annonce anuncio pregunta pergunta domanda 公告 问题',
};
/** Shorter stems are whole words, or "off" would be in "office". */
const SHORTEST_STEM = 4;

const STEMS = Object.entries(GLOSSARY).flatMap(([subject, stems]) =>
  stems.split(' ').map((stem) => ({ subject, stem: fold(stem), isSpaced: stem < '\u3000' })),
);

export function subjectsOf(text: string): Set<string> {
  const words = ` ${fold(text).replace(/[^\p{L}\d]+/gu, ' ')} `;
  const found = STEMS.filter(({ stem, isSpaced }) =>
    words.includes(isSpaced ? ` ${stem}${stem.length < SHORTEST_STEM ? ' ' : ''}` : stem),
  );
  return new Set(found.map(({ subject }) => subject));
}
