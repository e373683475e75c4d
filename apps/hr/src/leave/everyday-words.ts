/**
 * How people name the types that every company starts with. They are not stored, so that they reach every
 * company, and give way to any type of its own that is called so.
 */
export const EVERYDAY_WORDS: Partial<Record<string, string[]>> = {
  annual: [
    'annual, holidays, hols, vacay, paid holiday, personal day, time off in lieu, TOIL, comp day',
    '调休, 补休, 倒休, 公休, 带薪年假, 带薪休假, 有薪假',
    'UŻ, na żądanie, urlop na żądanie, urlopu na żądanie, UW, urlop płatny, zaległy urlop, wczasy',
  ].flatMap((words) => words.split(', ')),
  sick: [
    'sick day, sick note, sickness, sickie, illness, under the weather, poorly, migraine, covid, food poisoning',
    '病休, 病假条, 身体不适, 头疼, 头痛, 拉肚子, 流感, 住院, 就医',
    'L-4, el4, e-ZLA, zwolnienie, na zwolnieniu, chorobowym, przeziębienie, przeziębiony, przeziębiona, gorączkę, grypę, migrena, źle się czuję',
  ].flatMap((words) => words.split(', ')),
  unpaid: [
    'leave without pay, LWOP, unpaid time off, unpaid holiday, unpaid vacation',
    '无薪假, 无薪休假, 停薪留职, 扣薪假',
    'bezpłatne, bezpłatnym, niepłatny, niepłatnego, bez wynagrodzenia',
  ].flatMap((words) => words.split(', ')),
};
