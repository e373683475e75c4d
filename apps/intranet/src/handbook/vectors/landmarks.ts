// Model-written texts by which `Space` finds its bearings. None is ever shown, or matched by its words.
// A change here needs a migration that empties the table `encoders`.

export const SMALL_TALK = [
  'Hello!',
  'Hey, how is it going?',
  'Good evening to you all.',
  'Thank you so much!',
  'Goodbye, until next time.',
  'Enjoy the rest of your day.',
  'All right, fine.',
  'Yes, please.',
  'No, forget it.',
  'Sorry, my mistake.',
  "That's great, well done!",
  'This is stupid.',
  'Who am I talking to?',
  'What can you do?',
  "I don't understand.",
  'Say something funny.',
  'I feel happy today.',
  "I'm hungry. What shall I eat?",
  'Is it going to rain?',
  'What is the date and time now?',
  "What's in the news?",
  'What was the football score?',
  'Suggest a film or a song.',
  'Write a story for me.',
  'How do you say this in Spanish?',
  'What is seven times eight?',
  'Which is the largest city in the world?',
  'How do I bake a cake?',
  'Fix this line of code.',
  'Any plans for the weekend?',
  'Wake me up in the morning.',
  'Nice to meet you.',
];

/** Questions with no subject. */
export const BARE_QUESTIONS = [
  'What is the company policy on this?',
  'Does the company offer anything for employees?',
  'Am I allowed to do that at work?',
  'Can I get that?',
  'Do we have that here?',
  'Is there one?',
  'How does it work?',
  'Who do I ask about it?',
  'What should I do?',
  'How much do I get?',
];

/** What handbooks in general are about, whether or not this company's is. */
export const TOPICS = `
Working hours: The working day starts and ends at set times, with a break for lunch.
Flexible hours: You may choose when you work, outside the core hours.
Part time: You may ask to work fewer days a week.
Overtime: Extra hours and weekend work are paid or given back as time off.
On call: Being on standby at night earns an allowance.
Shifts: The rota is published ahead, and shifts can be swapped.
Timekeeping: Clock in and out, and fill in your timesheet.
Lateness: Tell your manager if you will be late or absent.
Remote work: You may work from home on some days.
Working abroad: You may work from another country for a limited time.
Home office: We pay for a desk, a chair and internet at home.
Coworking: We pay for a desk in a shared workspace.
Vacation: Everyone gets a number of days of paid annual leave each year.
Booking time off: Ask for holiday in advance, and your manager approves it.
Carry-over: Unused vacation days roll over to next year or expire.
Public holidays: The company is closed on national holidays and at Christmas.
Sick leave: If you are ill, stay at home and tell your manager.
Medical certificate: A longer illness needs a doctor's note.
Disability leave: Pay continues during a serious illness or after surgery.
Parental leave: Mothers and fathers get paid maternity or paternity leave when a baby is born or adopted.
Pregnancy: Pregnant employees get time off for appointments.
Caring for family: You may take time off to look after a sick child or relative.
Childcare: We help with the cost of a nursery.
Bereavement leave: You get days off for the funeral when a family member dies.
Marriage leave: You get days off for your wedding.
Jury duty: You get time off when a court summons you.
Military leave: Reservists get time off for army service.
Voting: You get time off to vote in elections.
Volunteering: You get paid days for charity work.
Sabbatical: After several years you may take a long break.
Unpaid leave: You may ask for a leave of absence without pay.
Payday: Salaries are paid into your bank account on a fixed day each month.
Payslips: Tax and social security are deducted from your pay.
Salary: Pay is set by role, level and location.
Raises: Salaries are reviewed and increased once a year.
Bonus: An annual bonus or profit share depends on results.
Commission: Salespeople earn commission on deals.
Equity: Employees get stock options or shares that vest over time.
Loans: You may ask for a loan or an advance on your salary.
Retirement: The company contributes to your pension or 401k plan.
Health insurance: The medical plan covers doctors and hospitals for you and your family.
Dental insurance: Visits to the dentist are covered.
Vision: Eye tests and glasses are covered.
Life insurance: Your family gets a payment if you die.
Health checks: We offer a medical examination and vaccinations.
Mental health: Confidential counselling and therapy help with stress and burnout.
Fitness: We pay towards a gym membership or sports.
Meals: There is a canteen, free lunch or meal vouchers.
Kitchen: Coffee and snacks are free.
Commuting: We subsidise public transport or run a shuttle bus.
Parking: There are spaces for cars at the office.
Cycling: There is a bicycle scheme, with racks and showers.
Company car: Some roles get a vehicle and a fuel card.
Housing: We offer accommodation or a rent allowance.
Relocation: We help with the cost of moving to another city.
Immigration: We sponsor work visas and residence permits for foreigners.
Discounts: Staff get discounts on products.
Donations: We match gifts to charity.
Anniversaries: Long service and birthdays are marked with a present.
Referrals: You get a reward for recommending a friend whom we hire.
Training: There is a learning budget for courses, books and certificates.
Conferences: We pay for you to attend industry events.
Language lessons: We offer classes in foreign languages.
Mentoring: A mentor or buddy helps you grow.
Onboarding: New hires are shown around on their first day.
Probation: The first months of employment are a trial period.
Performance reviews: Your work is evaluated with your manager regularly.
Underperformance: Poor performance leads to an improvement plan.
Promotion: Career levels and titles describe how you advance.
Transfers: You may apply for a role in another team.
One-on-ones: You meet your manager regularly for feedback.
Hiring: Candidates are interviewed and their background is checked.
Contractors: Interns and temporary workers have different terms.
Resignation: If you quit, you must give a period of notice.
Dismissal: Employees who are fired or laid off get severance pay.
Discipline: Misconduct leads to a warning or termination.
References: We confirm your employment in a letter on request.
Personal details: Tell us when your name, address or bank account changes.
Expenses: Submit receipts to be reimbursed for what you paid yourself.
Company card: Pay for work purchases with the corporate Visa or Mastercard.
Flights: Book economy class or the train for business travel.
Hotels: There is a limit for each night's stay on a trip.
Per diem: Meals on a business trip are covered up to a daily amount.
Taxis: Cab fares and mileage in your own car can be claimed.
Purchasing: Orders and contracts with suppliers need approval.
Equipment: Everyone gets a laptop and a monitor.
Lost devices: Report a stolen or broken computer at once.
Phones: Some roles get a company mobile phone.
IT support: The help desk installs software and fixes accounts.
Network: Connect to the office wifi or the VPN.
Passwords: Use a password manager and two-factor authentication, and never share your login.
Phishing: Report suspicious emails, links and viruses.
AI tools: Do not put confidential data into chatbots such as ChatGPT.
Confidentiality: Keep customer data and trade secrets private.
Monitoring: The company may read work email and see internet use.
Intellectual property: The company owns inventions and code that you make.
Social media: Be careful what you post in public or say to the press.
Side jobs: Freelancing or a second job must not compete with us.
Gifts: Do not accept presents or bribes from suppliers.
Relationships: Disclose dating a colleague or hiring a relative.
Harassment: Bullying, sexist remarks and discrimination are not tolerated.
Complaints: Raise a grievance or blow the whistle without retaliation.
Accommodations: We make adjustments for disability and religion.
Unions: Employees may join a trade union or a works council.
Dress code: Wear suitable clothes or a uniform at work.
Alcohol and drugs: Do not work while drunk.
Smoking: Smoke or vape only outside.
Pets: Dogs may be brought to the office.
Visitors: Guests sign in at reception.
Badges: Your key card opens the building; report a lost one.
Fire safety: Leave by the emergency exit when the alarm sounds.
First aid: Report accidents and injuries at work.
Bad weather: The office may close in a storm.
Office supplies: Order stationery and business cards, and use the printer.
Post: Parcels are received in the mail room.
Meetings: Every meeting has an agenda and notes.
Team events: The company meets for parties, retreats and offsites.
Values: Our mission and culture guide how we work.
`
  .trim()
  .split('\n');
