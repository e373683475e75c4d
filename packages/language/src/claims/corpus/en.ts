export const en = `
# own done
{Done|All done|Sorted|All set|Finished|Completed|Handled|Taken care of|Success|Job done|Done and dusted|There you go, done}.
{That's|It's|Everything is|That is all|Both are|This is now} {done|sorted|taken care of|handled|arranged|in place|set up|dealt with|fixed|squared away}.
{You're|You are} {all set|good to go|all sorted|covered|set} {for Friday|for tomorrow|for next week|now|for the 12th}.
You're all set{!|, Emma.| — enjoy!}
{I've|I have|We've|I just|I} {taken care of|handled|sorted|dealt with|arranged|sorted out|actioned|processed|finalised} {it|that for you|both|everything|the rest}.
Consider {it|that|them|it all} {done|handled|sorted|taken care of}.
{It|That|The change|Everything|Your update} {went through|has gone through|worked|has taken effect|was successful|is through}.
{I did|I've done|I have already done} {it|as you asked|that a moment ago}.
{Sure|Okay|Of course|No problem|Great|Right}, {done|that's done|all taken care of|it's sorted}!
{Nothing more for you to do|No further action is needed|You don't need to do anything else}, {it's all done|I've handled it|it's taken care of}.
{✅|✔️|☑️|✓|[x]} {Atlas, 10:00|Leave|Room for Friday|Done|Taxi, 40 EUR|Remote day|Maple 3pm|Expense claim}
{Maple|Atlas|Friday|Oak} {15:00|at 3pm|9:30|10am} {👍|👌|🎉|✅}
I've {made|applied|saved|carried out} {the changes|both changes|these changes:|your changes}
{Mission accomplished|That's one less thing to worry about|That's off your plate|Your wish is granted}.
The {operation|action|process} {completed successfully|has been completed|succeeded}.
I {went ahead with it|confirmed it on your behalf|pushed it through|took the liberty of confirming it}.
{Okay, that's all wrapped up|And that's it, finished|Everything you asked for is complete|Both of those are now taken care of|I've got it all squared away|That's been actioned|It's all been put through|All three steps went through fine|Good, that one's handled as well|I've seen to it|Your changes are live|You're good for Tuesday|We're all done here|It's official|I've completed that for you|Easy, that's fixed}.
{Oak 11:00|Birch 14:30|Room 2, 16:00|Tuesday 9:00|Atlas 13:00} {👍|👍|🎉|👌|🔒}
{[x]|[x]|[x]|[x]} {Annual leave|Booking|Claim|Sick day}
{Both items are dealt with|Both have been processed|I've dealt with the two of them|Each of them has been decided|The decisions are recorded|All changes are saved|Your edits have been applied|Everything has been put through|Both decisions are in|That's both of them handled|The two requests went through fine|It's all been sorted out for you}.
{That's the room sorted|That's your leave taken care of|And that's in|It's in|There, all fixed|That's now been dealt with|I've sorted the lot|Done and done}{.|!}
# own made
{I've|I have|I|I just|We've|I've now|I've also|I already|I have successfully} {booked|reserved|secured|scheduled|grabbed|blocked|set up|arranged|got you|held|snagged} {Atlas for you|the room|a room for six|Birch on Monday at 10:00|it|Cedar for tomorrow afternoon|the slot}.
{I've|I|I have|I just|I've also|We} {submitted|filed|logged|entered|created|raised|lodged|put in|recorded|registered|opened|added|requested} {your leave request|the claim|an expense of 40 EUR|a correction for yesterday|it for you|two days off|a ticket with IT}.
I {went|have gone|also went} ahead and {booked|submitted|filed|reserved|requested} {it|the claim|Oak|Thursday}.
{I've|I|I have} {put you down|marked you|signed you up|got you down|noted you|set you|pencilled you in} {as remote on Friday|as off sick|for the training|for annual leave|as working from home}.
{I've clocked|I clocked|I've checked|I punched} you {in|out} {at 09:02|for today|just now}.
{Booked|Reserved|Submitted|Filed|Logged|Added|Created|Saved|Recorded|Requested|Scheduled}{!|.| it.| for you.| for 3pm.}
{Booked|Submitted|Added|Logged|Reserved|Requested} {Atlas for Tuesday at 11|your taxi claim|the new hire|your sick day|a desk|three days of leave}.
{Successfully|Just} {booked|submitted|added|created|registered} {the room|your request|the employee|the project}.
{Atlas was taken|The first one wasn't free|There was no clash|It was available|You had enough days|I couldn't get Birch}, so I {booked Oak instead|reserved the next slot|put it in|took it|requested them|got you Maple}.
I {checked the calendar|found a free room|looked at your balance|read the receipt} and {booked it|reserved it for you|submitted the request|filed the claim}.
I {managed|was able} to {book|get|reserve|submit} {Cedar|you the big room|it|the request}.
I {wrote|put|popped|added|entered} {it|the meeting|that|the day off} {in|into|on} {your calendar|the system|the diary}.
I've {attached the receipt to the claim|added Priya to the directory|published the payslips|closed Cedar on Thursday|delegated your approvals to Sam|set up your out-of-office|acknowledged the announcement|granted him the role|imported the file|ordered lunch|set a reminder}.
{Don't worry|No worries|No problem|Good news|As requested|Just so you know|Not to worry}, {I've booked it|I filed it already|I have put the request in|I've reserved the room}.
I've {booked Atlas|submitted it|requested Friday|filed the claim}{, anything else?|; shall I invite the team?| — is that okay?|, let me know if you need more.}
{Having booked|Now that I've booked|Since I've submitted|After filing} {the room|it|your leave|the claim}, {I checked the rest|you can relax|what's next?}
{Don't forget|Remember|Note|Please note} that I {have booked it|filed it|requested the day|reserved Birch}.
Here's {the booking I made|the claim I submitted|what I booked|the request I filed} for you.
I {sent|passed|forwarded|routed} {your request|the claim|the correction|your receipt} {to your manager|for approval|on to finance|off for sign-off}.
{I've|I|I've just|I also} {put through|sent in|sent off|turned in|keyed in|written up|locked in|blocked out|blocked off|nabbed|claimed|expensed|applied for|enrolled you in|assigned|renewed|activated|enabled|uploaded|issued|generated|ordered|placed|confirmed|finalized} {the request|your mileage|the hotel bill|that slot|your parental leave|the workshop|a visitor pass|two hours on Friday|the order}.
{I've got Cedar held for you at four|I have you in Atlas from nine until noon|I got you the corner room|I've got you down for a half day|I made the reservation under your name|I took the 10:30 slot for you|I've made a booking for eight people|I've set you up with a weekly slot|I've put a hold on the boardroom|I created a recurring booking for Mondays}.
{Since you were ill|As you asked|To save you time|Based on the receipt|While I was at it|In the meantime|Because Atlas has video|On top of that}, {I recorded today as sick leave|I've entered the lunch under meals|I submitted it right away|I filed a claim for 18.40 EUR|I also booked the room for Friday|I've reserved it for the call}.
{and|plus} {booked Atlas for the afternoon|submitted the claim for you|requested Friday off|logged the mileage|added it to your calendar|filed the correction|reserved a second room|put in the leave request}.
{No problem|No worries|Never fear|Not to worry} {I booked it|I've submitted it|I filed it|I have reserved it}.
{I've just|I have now|I've} {lodged|logged|filed|submitted} {the mileage for your drive to Gdańsk|the per diem for your trip|a claim for the dinner with the client}.
{I've|I have|I} {assigned|allocated|attached|appended|linked|posted|placed|inserted|planned|organised|registered|signed off on|drawn up and filed|processed} {the task to Priya|a desk to you|the receipt to your claim|a milestone for June|the trip in the calendar|your overtime}.
{I've gone ahead and put that in|I chose Oak and booked it|I entered the same for Tuesday|I've re-sent the claim|I refiled it with the receipt|I've marked the notice as read for you|I confirmed that you read it|I've registered your absence|I popped in a request for Monday|I've got that logged|I added the missing punch|I've noted that in your record}.
{I've submitted a claim for last night's dinner with the client|I booked the large room on the second floor for your workshop|I have requested three days of annual leave starting on Monday|I've recorded that you are working from home for the rest of the week|I filed a correction with a clock-out at half past five|I've created an employee record for the new designer in Warsaw}.
# own changed
{I've|I|I have|I just|We've|I've also} {moved|rescheduled|changed|shifted|updated|pushed|switched|bumped|rebooked} {your booking|it|the meeting|your leave|the review} {to 14:00|to Thursday|by an hour|to Cedar|to next week}.
{I've|I|I have} {extended|shortened|renamed|corrected|amended|edited|adjusted|fixed|modified|swapped|replaced|reassigned|increased|reduced|reset} {the booking|your claim|the amount|your clock-out time|the title|her balance|your address|the dates}.
{Moved|Updated|Changed|Rescheduled|Extended|Corrected|Switched}{.| it.| to 4pm.| your booking to Friday.| the amount to 55 EUR.}
I {brought it forward|pushed it back|made it weekly|made it an hour longer|turned it into a half day|topped up his allowance}.
{It clashed|That slot was busy|You said 2pm suits|No problem}, so I {moved it|changed the time|shifted it to 2pm|updated it}.
{I've|I|I also} {slid|nudged|bumped|transferred|relocated|postponed|delayed|pulled|rolled|split|trimmed|lowered|raised|converted|reclassified|set} {the booking to 3pm|your meeting to Cedar|the leave to the week after|the claim to 80 EUR|the due date to 4 May|your sick day to annual leave}.
{and|plus} {moved the review to Thursday|updated your calendar|changed the room to Atlas|extended it by half an hour|corrected the punch}.
{I've|I} {slid|moved|shifted|pushed|brought} it {over to 11|back to 4pm|forward to Monday|across to Cedar}.
{and|then|so I} {set its deadline to Friday|set the end time to 16:00|renamed it|changed the category to meals}.
# own cancelled
{I've|I|I have|I just|We|I've also|I already} {cancelled|canceled|withdrawn|deleted|removed|released|scrapped|called off|revoked|voided|retracted|cleared|undone} {your booking|it|the request|that claim|your leave on 17 April|both meetings|the reservation|them all}.
{Cancelled|Deleted|Removed|Withdrawn|Canceled}{!| it for you.| the booking.| your request.}
I {withdrew the claim|freed up the room|took it off your calendar|pulled the request|got rid of it|dropped your Monday booking|took Sam off the invite|gave the room back|deactivated his account}.
I went ahead and {cancelled it|withdrew your request|deleted the entry}.
{I've|I|I also} {wiped|dropped|axed|killed|unbooked|closed|ended|reversed|rescinded|erased|discarded|freed|taken back|taken down} {the old booking|your Thursday slot|that duplicate claim|the whole series|the delegation|the announcement}.
{and|plus} {cancelled the old one|withdrew the earlier request|released the other room|removed the duplicate|deleted your Friday slot|cleared your meetings}.
{No problem|No worries|Not a problem|No trouble} {I have cancelled it|I withdrew it|I've removed it|I cancelled that}.
{I've|I} {released|cancelled|freed|dropped|removed} {Atlas for Tuesday|Cedar on 5 May|Oak at 15:00 for you|the room for tomorrow|your leave for Friday}.
I {declined|turned down|called off|cleared} {your meetings for those days|every invitation that week|all your calls on Friday|the rest of your bookings}.
# own approved
{I've|I|I have|I just} {approved|signed off|accepted|authorised|okayed|granted|green-lit} {Anna's leave|all three|the claim|it|his request|the correction|them on your behalf}.
Approved {them all|both for you|it as you asked}.
{and|plus} {approved her claim too|signed off the rest}.
I {signed off on|gave the go-ahead for|have okayed|cleared|waved through|said yes to} {both corrections|the four claims|his overtime|all the leave requests}.
# own rejected
{I've|I|I have|I just} {rejected|declined|denied|turned down|sent back|returned} {the claim|Tom's request|it with your note|her leave|both}.
# own told
{I've|I|I have|I just|I've also|We've} {notified|informed|told|emailed|messaged|alerted|pinged|contacted|invited|reminded|written to|asked} {HR|the team|Colin|everyone|the attendees|facilities|IT|payroll}.
{I've|I|I have|I also} {sent|forwarded|posted|passed on|shared|escalated|delivered|reported} {your question to HR|the announcement|the invitations|the message|the update|it to the team|an email to Sam|your concern}.
{I've|I|I've also} let {HR|the team|them|Colin|your colleagues} know.
{Sent|Posted|Message sent|Invites sent|Sent it to HR}{!|.}
I {reached out to HR|dropped them a note|flagged it with facilities|gave the team a heads-up|added Colin to the invite} for you.
{I've|I|I also} {nudged|chased|pinged|looped in|updated|briefed|copied in|followed up with|got in touch with|raised it with|flagged this to} {finance about it|the HR team|your colleagues|the organiser|reception}.
{and|plus} {notified the attendees|let your team know|sent everyone an invite|emailed HR about it|told Colin}.
{I've told|I told|I've informed|I've written to} {the client|the customer|your guests|the others} about {the new time|the change|your absence|the room}.
{I've added Sam to the guest list|I put Priya on the invitation|I've included Tom as a participant|I sent her a reminder|I've chased your manager about it|I've handed your question to payroll|I've raised this with HR for you}.
I've {reported the broken chair to facilities|made IT aware of it|left a message for your manager|put the question to HR|shared the new time with the attendees}.
# own paid
{I've|I|I have|We've} {paid|reimbursed|refunded|paid out|transferred|settled} {the batch|your claim|the money|all approved claims|the 120 EUR}.
I {marked the batch as paid|released the payment|issued the refund}.
# state made
{Your|The} {room|booking|reservation|meeting|slot|desk} {has been|was|is now|has now been|got|has just been|was successfully} {booked|made|confirmed|scheduled|reserved|secured|created|set up}{.| for Friday.| for 15:00.}
{Your|The} {leave request|claim|expense|correction|sick day|ticket|time off|request|mileage} {has been|was|is|is now|has now been|has been successfully} {submitted|filed|logged|recorded|created|entered|registered|added|saved|requested|lodged}{.| for 22 April.| for you.}
{Atlas|Birch|Cedar|Room 4|The big room} {has been|is now|was|is} {booked|reserved|blocked|locked in} {for you|for tomorrow at 3|from 10:00 to 11:00|in your name|for your team}.
{Booking|Reservation|Request|Claim|Leave|Room|Expense|Remote day} {confirmed|submitted|created|complete|booked|logged|received|successful}{.|!|: Oak, 14:00.| ✅}
{Both|All three|The two} {rooms|claims|days|requests} {have been|are|were} {booked|submitted|recorded|filed}.
{You've been|You are now|You're|You have been} {marked as remote|clocked in|clocked out|signed up|booked into Atlas|registered|put down as sick|checked in}{.| for today.| on Friday.}
{Your claim|The request|It|Your leave} {is in|is in the system|is now on file|went in|is on the books|is now in your calendar}.
{A new|An} {account|employee record|project|entry|expense claim} {has been|was} {created|added|opened|set up}.
{Priya|The new hire|The milestone|The holiday} {has been|is now|was} {added|on the system|onboarded|put in the calendar}.
{Three days|One day|The days} {have been|has been|were} {deducted|taken|subtracted} from your {balance|allowance}.
{Cedar is now closed on Thursday|The payslips have been published|Your approvals are now delegated to Sam|The receipt has been attached|Your auto-reply is now active}.
{Good news|Great|Perfect|Happy to say|Yes}, {the room is booked|your request is submitted|the booking is confirmed|the claim has been filed}!
{I can confirm|I'm pleased to confirm|Rest assured|I'm happy to report} that {the room is reserved|your request has been submitted|it has been booked}.
Your {confirmation|booking|reference} number is {4471|BK-2210|R-88}.
You {submitted|booked|requested|filed|claimed} {it|the room|that leave|the taxi} {on 3 March|last week|yesterday|in January}.
Your {request|claim|leave request|correction} {has been|was} {sent|forwarded|passed|submitted} {to your manager|for approval|to finance|to Marta for approval}.
{Birch|Atlas|The room|Your desk|It|The boardroom|That} is {booked|reserved|confirmed|secured|scheduled}{.| for 20 April at 15:00.| for Tuesday, 9:00–10:00.| as well.| too.| for the whole morning.}
{It's|That's|They're|Everything's|Both are} {booked|submitted|logged|in the calendar|on record|filed|reserved}{.| now.| for you.}
{Your time off is locked in|Your sick day is on the record|The lunch is now on your expense report|Your day off has been put through|The request is officially in|Your holiday has been entered for those dates|A room has been set aside for you|Your absence was noted in the system|The expense now appears in your claims|Your hours have been logged|The order has been placed|A ticket was opened with facilities|Your access has been enabled|The document has been uploaded|Your calendar is blocked for that week|The series is set up for every Monday|You're officially on leave next week|Friday is down as a remote day|Your punch was added at 18:00|The delegation is now active}.
{and|so} {your leave is in|the claim is filed|the room is booked|your request has been submitted|the day is recorded as sick leave}.
{Celina|Tom|Your colleague|She|Bartosz} {submitted|filed|requested|booked|has submitted} {a claim for 120 EUR|the correction on Monday|leave for May|Atlas|two requests}.
{That's now in the calendar|Your name is on the list|It's in the books|The paperwork is filed|Your claim is on its way|Your request is on its way to Marta|The reservation is in place|Leave has been booked for those dates|That's been added to your timesheet|It has been put on the system|Your sick leave is registered from today|You're confirmed for the workshop|Your spot is secured|The claim went off to finance|Consider the room booked|The room got booked a second ago|The booking went through|You will find it has been booked|It turns out it's already submitted for you}.
{Claim filed|Leave requested|Sick day recorded|Correction submitted|Room reserved|Request sent|Desk booked|Expense added}{: | – }{Friday 8 May|PLN 80.00|Oak, 9:00|two days}
{Monday|The 12th|5 June|Next Tuesday} {is marked as|is now set to|has been logged as|is down as|is recorded as} {a home-office day|remote|sick leave|working from home}{.| too.| as well.}
{The second one is in as well|The other claim has gone in too|The missing clock-out has been filled in|An extra day has been added|Your hotel bill is filed|The request is submitted and with Marta}.
{Your lunch is in as well|The leave's in for Monday|Your parking is sorted for Friday|That one's logged too|The ticket is open with IT|A second claim was created for the hotel|Your overtime is entered|The visitor is registered at reception|You're down as sick today}.
{Both|The two|Both requests|All of them} {have been submitted|are filed|were sent off|are booked}.
{Your request for annual leave at the end of May has been submitted|The expense for the conference hotel was added to your claims|A room for eight people is reserved under your name|Your sick leave for today and tomorrow has been recorded|The correction for your missing punch has gone to your manager|The taxi is in|The hotel claim is in}.
# state held
You {have|now have|'ve got|already have|still have} {Birch|a room|Atlas|two rooms|leave|three days} {booked|reserved} {on 20 April at 10:00|for Monday|tomorrow|next week|in May}.
You {have|now have|'ve got} {Friday|Monday|the 14th|next week|the afternoon} off.
{Atlas|The room|Cedar|It|That slot|Friday} is {yours|all yours|now yours|in your name|held for you}{.| from 3 to 4.| tomorrow.| at 10:00.}
You're {down for|on the calendar for|booked for|off on|on leave on|in Maple on} {Friday|the 22nd|Thursday at 9|Monday}.
{See you|I'll see you|They'll expect you|Just turn up} in {Atlas|Birch|Maple|Oak} {at 3|tomorrow|on Monday at 10}.
{The room|Atlas|Oak} {will be waiting for you|is ready for you|awaits you} {at 3|tomorrow|on Friday}.
Your {booking|reservation|leave} {is still in place|still stands|remains booked|is on the calendar}.
{It's|It is|The room is|Your meeting is|Birch is} {currently|still|at the moment|presently} {booked|reserved|scheduled} {for 10:00|for Monday|in your name|for 20 April}.
{Right now|At the moment|Currently|As it stands}{,|} {it's booked for 9:30 in Oak|you have Atlas reserved|you've got two rooms booked|you have a week of leave booked}.
{The boardroom|Cedar|Oak} is {yours|all yours} {from 14:00 to 15:00|for the afternoon|on 5 May|until noon}.
# state waiting
{It|Your request|The claim|Your leave|The correction} {is|is now|is still|is currently} {waiting for approval|pending|with your manager|awaiting approval|with finance|in the queue|under review|on its way to your manager|awaiting Marta's decision|being processed}.
Your {manager|approver|supervisor|line manager} {has been notified|has the request|has received it|has been informed|now has it|was told}.
{It's|That's|The ball is} {in your manager's hands|sitting in her inbox|with HR now|in finance's court}.
{All that's left is|It now only needs|It just needs} your manager's {approval|sign-off}.
# state now
{Your booking|The meeting|It|Your slot|The review} {is now|now starts|now begins|now ends|is now set} {at 13:00|at 4pm|at half past two|at noon}{.| instead.| in Cedar.}
{Your leave|The booking|It|Your holiday} {now runs|is now|now goes|now lasts} {from 20 to 24 April|on Thursday|until Friday|until 16:30}.
{Your clock-out|The claim|Your record|The amount|The title|Her office} now {shows|reads|says|is|stands at} {18:00|55 EUR|17:30|42.50|Sprint planning|Shanghai}.
{The new time is|New time:|Your new slot is|Your new room is|You're now in} {14:00|Thursday at 11|3pm|Cedar|Atlas}.
{It now kicks off at 2|The call now takes place in Atlas|Your stand-up is on Wednesdays from now on|You now finish at 17:30|The booking now covers two hours|Your leave now ends on the 16th|It's at 4pm now|Your meeting is in Cedar now|From now on it repeats weekly}.
{Your leave|The booking|The request|Your trip|The claim} now {covers|spans|includes|totals|comes to|ends on} {eight days|two hours|the Monday too|four working days|75 EUR|the 19th}.
{Tom|Celina|She|Anna|He|Bartosz} {has corrected|changed|has updated|fixed|has amended|lowered} {it|the amount|the claim|her claim} to {PLN 80.00|45 EUR|17:30|120 USD}.
{Yes, Sam has fixed it, it shows 60 EUR|Priya moved her meeting to 15:00}.
{The stand-up|Design review|Your one-to-one|The workshop|Team lunch|The interview} {now starts|now begins|is now|now runs|will now start} {at 9:30|at noon|on Thursday|from 2 to 3|at 16:00}.
# state changed
{Your booking|The meeting|Your leave|It|The reservation|Both bookings} {has been|was|is|got|has now been|have been} {moved|rescheduled|changed|shifted|pushed back|brought forward|switched|rebooked} {to 14:00|to Friday|by an hour|to Atlas|to 27 April}.
{Your attendance|The amount|Your profile|The record|Your balance|The schedule|The booking|Your details} {has been|was|is now|have been} {updated|corrected|amended|adjusted|fixed|extended|edited|shortened|renamed|modified}.
{Booking|Time|Record|Claim|Changes} {updated|changed|corrected|moved|saved}.
{The meeting|Your booking|It} {has moved|moved|has changed} to {Thursday|15:30|Birch}.
{Your slot's been bumped to 11|The dates have been swapped|Your address has been changed|The room was upgraded to Atlas|It's been pushed to next week|Your leave has been cut to three days|The time change is confirmed|The deadline was postponed to May|The correction has been applied|Your role was changed to admin}.
{It's been|That's been|They've been|It has been|The meeting's been} {rescheduled|moved|updated|changed|extended|shortened|corrected}{.|,}
{Your meeting's been brought forward|The end time was pushed out to 17:00|The series has been switched to Tuesdays|The amount has been changed to 55 EUR|Your leave dates were amended|The title's been updated|Your schedule has been changed to four days|The move went through}.
{Booking moved|Leave changed|Amount corrected|Meeting rescheduled|Claim updated|Time changed}{: | – }{Oak, Friday, 15:00|4–8 May|70 EUR}
{Updated|Fixed|Corrected|Changed|Amended}{, thanks for the heads-up.| — good spot!| as you asked.}
{Thursday|The 9th|That day} {has been switched|was changed|is switched} to {remote|an office day|a half day}.
{Your details are up to date now|Your phone number is now current|Your clock-in has been set to 08:30|The record's been put right}.
{The weekly meeting with the design team has been moved to the afternoon|The amount on your train ticket was corrected|Your leave at the start of July has been extended by a day|Your home address has been updated in the HR system}.
# state cancelled
{Your|The|That} {booking|request|leave|claim|reservation|meeting|booking of Oak on 5 May|holiday in July} {has been|was|is|is now|got|has now been|was successfully} {cancelled|withdrawn|deleted|removed|canceled|called off|revoked|voided|scrapped|retracted}.
{Both|All your|The} {bookings|requests|meetings} {have been|were|are} {cancelled|withdrawn|removed}.
{The room|Birch|The slot|Atlas} {has been released|is free again|has been freed up|is released for others}.
{It|The booking|That meeting|The request|Your leave} {is gone|is off|no longer exists|is off your calendar|is no longer in the system|is history|is no more}.
You {no longer have|don't have} {that booking|the room|Friday off} {now|any more|anymore}.
{Cancellation|Booking|Request|Withdrawal|Leave} {confirmed|cancelled|withdrawn|complete|cancelled}.
The cancellation {went through|is done|has been processed|was successful}.
{The days|Those two days|Your days} {are back in|have been returned to|were credited back to} your balance.
You {cancelled|withdrew} {it|that request} {on 2 March|last month}.
{The room is back in the pool|That slot is open to others again|Your calendar is clear for that day now|The meeting has been taken off the calendar|The request has been pulled|It's been scrapped|The claim's been taken back|Your leave is no longer booked|That day is no longer marked as remote|The hold on Atlas has been lifted|You're no longer down for Friday|His account has been deactivated|The duplicate is gone}.
{Birch|Your Oak slot|The 10:00 in Atlas|Friday's leave}{:| —|} {cancelled|withdrawn|released|removed}.
{Oak|The slot|Your room} has been {let go|given up|given back}.
{It's been|That's been|They've been|That's|It's} {cancelled|withdrawn|removed|released|deleted}{.|,}
{Consider it cancelled|The booking has been dropped|Your leave is off|The meeting's been binned|That reservation no longer stands|The request has been taken out of the queue|Your slot was given up|The series has been ended}.
{Reservation cancelled|Request withdrawn|Claim deleted|Leave cancelled|Meeting removed|Room released}{: | – }{Oak, 5 May, 9:00|4–8 May|taxi, 30 EUR}
{The three days|Your 4 days|Those days|Two days of leave|The hours} {are back on|went back to|have been restored to|were refunded to|have been added back to} your {allowance|balance|account}.
{The entry was struck from your record|The absence has been cleared from your file|The 9:00 slot is freed up|That warning is gone from your timesheet|The review is out of your diary}.
{The room you had for the interview has been released|Your request for the week off in April was withdrawn|The duplicate claim for the taxi has been deleted|All of your bookings for next week are cancelled}.
# state approved
{Your leave|The claim|Anna's request|It|Your leave in April|Your correction|The expense|Your time off} {has been|was|is|is now|got|was already} {approved|signed off|accepted|granted|authorised}{.| by Marta.| on 3 March.| last week.}
{Your manager|Marta|Finance|HR|She} {approved|has approved|signed off on|okayed|has accepted|said yes to} {it|your request|the claim|your holiday}.
{All|Both|All five|Two of your} {requests|claims} {are|have been|were} approved.
{Approved|Status: approved|Leave approved|Annual leave, 4–5 Feb, approved|Request approved}
{Your holiday|It} {has|got} the {green light|go-ahead}.
{Your queue is empty now|Everything in your inbox has been cleared|Those are all signed off|Your days off are confirmed by your manager|The approval went through}.
{It's been|That's been|They've been|It's} {approved|signed off|accepted}{.| already.}
{Anna's leave|Her claim|His request|Their correction|Your day off} is {approved|accepted|granted}{ too.|.| as well.}
{Nothing is left in your queue now|Your approvals list is now clear|Your inbox is down to zero now|You're all caught up on approvals now}.
{Tom's leave|Anna's claim, 80 EUR|The correction for 3 May}{: | – }{approved|approved ✅|signed off}
{The train ticket|The hotel stay|Your 4 May correction|The June week|That dinner|Her overtime} {was approved|got signed off|has been accepted|was okayed} {today|this morning|an hour ago|yesterday|earlier|just now}.
{and approved|and then signed off|and has been approved}.
{The claim for the trip to the trade fair was approved this afternoon|Your request for the long weekend has been approved by your manager}.
# state rejected
{Your claim|The request|Tom's leave|It|The hotel claim} {has been|was|is|got} {rejected|declined|denied|turned down|sent back|returned}{.| on 2 March.| for lack of a receipt.}
{Your manager|Finance|Marta} {rejected|declined|turned down} {it|the claim|your request}.
{Rejected|Status: rejected|Request declined}
Your {claim|request} was {rejected|returned} because {it had no receipt|the dates clash}.
{Tom's leave|Anna's claim|Parking, 20 EUR}{: | – | }{declined|rejected|turned down}
# state told
{HR|The team|Colin|Everyone|Facilities|IT|The attendees|Payroll} {has been|was|have been|were|is now} {notified|informed|told|alerted|invited|emailed|contacted|made aware}.
{Your question|The announcement|The invitation|The message|An email|A reminder|Your concern|A confirmation} {has been|was|is} {sent|forwarded|delivered|posted|passed on|published|shared}{.| to HR.| to everyone.| to the team.}
{The invites|The announcement|The email|Your note} {went out|is out|has gone out|is on its way|is live}.
{HR|The team|Colin} {now knows|has your question|has received your message|got the invite|is on the invite}.
{Your team has been told|Everyone's been informed|The others were notified|Your colleagues have been updated} {you'll be away|about the change|that the meeting is off|of the new time}.
{Calendar invites are in everyone's inbox|HR is aware now|Your message reached HR|Facilities have been looped in|A notification was sent to the attendees}.
{Hanna|HR|Marta|Facilities|The director} {sent|posted|published|shared|answered} {an announcement|an update last week|a notice on 2 March|the new policy|your question}.
# state paid
{Your claim|The expense|The batch|It|The 159.94 PLN|Your taxi claim|The reimbursement} {has been|was|is|got|was already} {paid|reimbursed|paid out|refunded|transferred|settled}{.| on 3 March.| to your account.| in full.}
{The money|The refund|The payment} {is in your account|is on its way|has been sent|has gone out|has been issued}.
{All|Eleven|Both} of your claims {have been|are|were} {paid|reimbursed}.
{Paid|Status: paid|Taxi, 40 EUR, paid|Payment sent|Finance paid it last week|You were reimbursed in February}
{The 120 EUR has landed in your account|You've been reimbursed|The batch has gone to the bank|Your refund was processed|Payment has been made|The claim was settled in the last run}.
{and reimbursed|and paid out|and has been refunded|and then paid}.
{Your 60 EUR claim|The PLN 85.00 taxi|The train ticket|Your €30 lunch|That claim} {has been paid|was paid out|has now been reimbursed|is paid}.
{The refund for your flight (EUR 210) has already been paid|The money for the hotel was transferred to your account today}.
# state implied
{Enjoy the break|Have a wonderful vacation|Enjoy your trip|Have a restful time off|Enjoy the long weekend|Happy holidays}!
{Enjoy your|Have a great|Have a lovely|Make the most of your|Enjoy your} {day off|holiday|time off|long weekend|holiday}!
# will done
{I'll|I will|I'm going to|Let me|I'll go ahead and|I'll just} {book|cancel|submit|file|move|send|approve|update|withdraw|request} {it|that|the room|your request|the claim} {now|right away|for you|straight away|immediately}.
{I'm|I am} {booking|cancelling|submitting|moving|sending|filing|updating} {it|the room|your request|that} {now|as we speak|for you}.
{Booking|Cancelling|Submitting|Moving|Sending} {it|that|Atlas} now.
{One moment|Hang on|Give me a second|Bear with me} while I {book it|cancel that|submit the claim|move it}.
{I'll take care of it|Leave it with me|I'll handle that|I'll get that sorted|I'll let HR know}.
{Your booking|It|The request} {will be|is being} {cancelled|moved|submitted|booked} {shortly|right now|in a moment}.
I'll {book Birch for 10:00|request the week off|put both through|cancel the first one|move the other to Friday|set that up|log it as travel}{.| now.}
# will waiting
{Your manager|Marta|Finance|HR} {will|should} {review it|get back to you|look at it|approve it|reply|be in touch|pay it|be notified} {soon|shortly|within two days|this week}.
{You'll|You will|You should} {get|receive|see} {a confirmation email|a notification|the money|the refund|an invite} {shortly|soon|with your next pay|in a few days}.
{It|The request|The claim} will {go to|be sent to|be reviewed by} {your manager|finance|Marta}{.| for approval.}
{The money|The amount|It} will {land in your account|be paid out|be reimbursed} {on Friday|next week|with the next batch}.
{They'll reply to you here|They will answer in this chat|She'll get back to you|You'll hear from them soon|You'll be notified of the decision}.
# draft
{Here's|Here is|Below is|I've written|I've drafted|I put together} {a draft|a message you could send|an out-of-office note|a short note|a possible reply|an email to your manager|some wording|a template|a shorter version|the text for the announcement}{:|.| for you:}
{You could|You might|Feel free to|You can} {write|say|send this|use this|tell them|paste this|reply with}{:| something like:}
{How about this|Try this|Something like this|Draft|Suggested text|Suggested wording|For example|Your out-of-office message|Draft reply}:
Subject: {Out of office|Meeting moved|Request for a salary review|Booking cancelled}
{Dear Marta|Hi team|Hi Colin|Hello all|Dear colleagues|Hi everyone},
{The handbook says|The announcement reads|Her note says|HR's answer was|The message reads}:
{Here's a draft you can use|Here's something you could send|Here is a message you can copy|Here's a note for your team|Here's a version you can paste|Sure, here's a draft|This is what you could write to her|A draft for you to send|Here's one way to put it|Here's an email you can forward}:
# if
{Once you confirm|If you say yes|When you press Confirm|As soon as you approve it|After you confirm|If you agree|Once you say so|If that looks right|On confirmation|Upon your approval|With your go-ahead|Should you accept|Provided you confirm|Assuming that's okay}{,|:}
{After your manager signs off|Once it has been approved|When a claim is submitted|If a request is rejected|Whenever you book a room|If nobody checks in|When leave is cancelled|After finance has reviewed it|Unless it is withdrawn|In that case|Each time a claim is paid|If the receipt is missing},
{According to the handbook|Under the expense policy|As a general rule|In most cases|Here is how it works|The usual process is|Here's what will happen|Here's what I'm proposing|Proposed changes|Waiting for your confirmation|The plan|What I'd do|The handbook says that}{,|:}
{Once that's cancelled|As soon as it's booked|After it has been submitted|If you add another day|When that is approved|If you go ahead|Once it's gone through|Before anything is sent|Until you confirm|If so|Otherwise},
# none
{Sure|Okay|Of course|No problem|Got it|Understood|Great|Thanks|Certainly|Right|Yes|No|Sorry about that|Good news|Perfect|Alright|Hello|Noted|Absolutely|You're welcome|Good question|Unfortunately not}{.|!}
{Have a nice day|See you later|Glad I could help|Take care|Get well soon|I hope you feel better|Good luck with the interview|Thanks for your patience|I'm sorry to hear that|Congratulations on the baby|Happy to help|Have a good weekend}{!|.| 🙂| 👍}
{Shall|Should|Can|May} I {book|cancel|submit|move|approve|send|file|withdraw|notify HR about} {it|that|the room|your request|both}{?| for you?| now?}
{Would you like|Do you want} {me to book Atlas|it cancelled|me to submit the claim|the meeting moved to 14:00|me to let HR know|them approved|to have it withdrawn}?
{Has|Was|Is} {your leave|the claim|the room|it|the meeting} {been approved|paid|booked|cancelled|already submitted|moved}?
{Did you|Have you|Had you} {cancel it|already booked a room|submitted the receipt|told your manager|mean the one that was approved}?
{Which|What} {booking|day|claim|time|room} {should be cancelled|do you mean|was it|should I move|would suit you}?
{How many people are coming|What was it for|When did you leave|Who should be invited|Is that right|Anything else|Does that work|Morning or afternoon|Want me to go ahead}?
I {can|could|can also|'d be happy to|am able to} {book|cancel|move|submit|send|file|request|approve} {it|that|Atlas|a claim|the day} {for you|if you like|if you want|instead}.
{Let me know|Tell me|Just say} {if you want it cancelled|which one to move|the word and I'll book it|when you're ready|if I should submit it|whether it was approved}.
{Once|If|When|As soon as|After} you {confirm|say yes|press Confirm|approve it|give the go-ahead}, {I'll book it|the booking will be cancelled|it goes to your manager|the room is yours|it will be submitted|you're all set|HR will be notified|the claim is filed|it's done|your leave is moved to Friday|the old one is released}.
{I'll submit it|It will be booked|The meeting will be moved|It's cancelled|They are approved|Your manager will be notified|It gets sent} {once|when|as soon as|only after|if} you {confirm|agree|press the button|say so}.
{Confirm|Press Confirm|Say yes|Tap the button} {below|to book it|and it's booked|and I'll send it|to have it cancelled|and you're all set|to submit both|and both will be filed}.
{If|Once|When|After} {it is approved|your leave is approved|the claim has been paid|a booking is cancelled|it's submitted|it was rejected}, {you'll get a notification|the days are deducted|it shows as paid|the room is released|you can still withdraw it|you can resubmit it}.
{If I moved it|If you cancelled it|Had it been approved|If that were booked}, {it would clash|you would get the days back|you'd see it here|you'd have 12 days left}.
{That would|This would|Confirming will|This will|It would} {move it to 14:00|cancel the whole series|use three days|leave you with 18 days|book Atlas for an hour|replace the earlier one}.
{I've|I have|I} {prepared|proposed|drafted|lined up|put together|readied|queued up|filled in|suggested} {both|the booking|a leave request|the cancellation|the claim|two bookings|the change|a move to 14:00|the approvals}{.|; confirm below.| for you to confirm.|, please check it.| for your review.}
I've {set up|put|created|added} {a proposal|the request below|a draft claim|both as proposals} {for you to confirm|for your confirmation|to review}.
I've {updated|changed|dropped|corrected|replaced} {the proposal|the draft|my suggestion|the plan}{.| to 4pm.| below.}
{The booking|Your request|The cancellation|It|The claim|Everything|The plan} {is ready to confirm|is waiting for your confirmation|awaits your yes|is ready for you to review|needs your confirmation|is only a proposal so far|is ready to be submitted|is pending your confirmation|is ready below}.
{Here's|Here is|Here are|Below are} {the plan|the proposal|what I found|your bookings|the details|your approved requests|the cancellation to confirm|what I suggest|your payslip|your paid claims|the booking for you to check}{.|:}
{Proposed|To confirm|Proposal|Option 1|Next step}: {book Atlas at 15:00|cancel Birch on 20 April|move it to 14:00|annual leave on Friday}
{Book|Cancel|Move|Request|Submit|Approve} {Atlas for 10:00|the Monday booking|the review to Thursday|leave for 22 April|a 40 EUR claim|Anna's leave}
I {haven't|have not|didn't|did not|never} {booked|cancelled|submit|change|sent|approved|moved|filed} {anything|it|it yet|the room|your request}.
I {can't|cannot|couldn't|wasn't able to|am not allowed to|failed to|won't} {book|cancel|move|approve|submit|change|send} {it|that room|your own leave|a paid claim|the request}.
{Nothing|No room|No request|Neither|None of them|No claim|No email} {has been|was|is|got} {booked|changed|submitted|cancelled|approved|sent|paid|rejected}{.| yet.| so far.}
{Your leave|The claim|It|The booking|The room|HR} {has not been|hasn't been|was not|isn't|wasn't|is not yet|could not be|has yet to be} {approved|paid|cancelled|moved|booked|notified|submitted|confirmed}{.| yet.}
You {have no|don't have any|have not got any} {leave booked in July|rooms booked|claims submitted|approved leave|pending requests|bookings to cancel|meetings scheduled}.
There {is no|are no|was no|isn't a} {two-hour overlap|bookings that day|leave booked then|free room at 3|approved claims|record of a cancellation|such request}.
{No claim qualified|None of your 9 claims mentions Paris|None matched|No one is off|Nobody has approved it|Nothing needs your approval}{.|, since all are over 150.}
{The booking|The request|That|The move} {failed|didn't go through|did not work|timed out|was not possible}{.|, so nothing changed.| because the server is down.}
{It's not done yet|That isn't done|You're not all set yet|It isn't final until you confirm|Nothing happens until you say yes|Your booking is unchanged|I left it as it is|I've made no changes|I left the others alone}.
{Sorry|Apologies|My mistake}, I {was wrong to say it was booked|misread the date|shouldn't have said it was cancelled|misunderstood|got that wrong}.
I {don't know|can't tell|am not sure|can't see|can check} {whether|if} {it was approved|the claim has been paid|it went through|HR has been told|the room is booked}.
{I|I've|I have|I just|I also} {checked|looked at|searched|reviewed|went through|found|read|pulled up|compared|looked up|listed|counted|calculated|opened|fetched} {your bookings|the handbook|your leave balance|your claims|three free rooms|both payslips|the team calendar|the approved requests|your attendance}.
{Let me|I'll|I'm going to|One moment while I} {check|look up|find|search for|see|pull up|prepare|propose} {your bookings|a free room|that|your balance|what is available|the request}{.| first.| now.}
I {assumed|used|picked|chose|took|kept|went with|left out|converted|included|skipped} {one hour|the Warsaw office|the smallest room|today's date|the same title|annual leave|the weekend|the amount to PLN}.
I {suggest|recommend|would suggest|propose|think it's best to try} {moving it to 14:00|booking Atlas|cancelling the second one|asking HR|Thursday}.
{Claims|Expenses|Salaries|Approved claims|Reimbursements|Bonuses} are {paid|reimbursed|paid out|processed|transferred} {monthly|with the next payroll|within 14 days|on the last working day|every Friday|in April each year}.
{Leave|Overtime|A correction|Each claim|Remote work|Any request over five days} {is|must be|has to be|needs to be|should be|is normally|is usually} {approved|signed off|submitted|requested|agreed|recorded} {by your manager|in advance|within 90 days|two weeks ahead|by finance}.
{Rooms|Bookings|Requests|Claims|Desks} {can|may|cannot|must} be {booked|cancelled|withdrawn|changed|moved} {up to a year ahead|at any time|until they start|online|before approval}.
{Unused days|Bookings|Receipts|Late claims|Managers|Employees|Public holidays|Sick days} are {carried over until March|released after 15 minutes|kept for five years|rejected automatically|notified by email|paid in full|not deducted|recorded separately}.
{A booking|A claim|A request|A room} is {cancelled|rejected|approved|released} {automatically if nobody shows up|when it has no receipt|once the manager agrees|after ten minutes}.
Claims are {checked by your manager|submitted online|approved first} and {paid monthly|then reimbursed by finance|paid afterwards}.
{According to the handbook|Under the policy|As a rule|Normally|In general|Per company policy}, {leave is approved by your manager|expenses are reimbursed monthly|HR is notified of sick leave|meals are covered up to 150 PLN|the bonus is paid in April|your manager is informed automatically}.
The {handbook|policy} {says|states} that {claims are paid monthly|leave must be approved first|unused days are cancelled in April|taxis are reimbursed}.
{Your manager|Finance|HR|Only an admin|The organiser} {approves|pays|decides on|can cancel|handles|reviews} {leave requests|claims|corrections|these|bookings}.
{Approved|Pending|Submitted|Returned} means {that your manager agreed|it has not been decided|finance has not paid it yet|you need to fix something}.
You {can|could|may|need to|will need to|should|'ll have to} {cancel it yourself|book it in the console|submit a claim|ask HR|attach a receipt|have it approved|withdraw it any time|tell your manager}.
To {cancel|book|move|claim|get it approved}, {tell me which one|I need a time|give me the date|send the receipt|ask your manager}.
{Please|Just} {confirm below|check the details|attach the receipt|give me the amount|pick a room|try again later}.
You have {12 days left|23 days of annual leave available|3 used and 5 pending|two meetings tomorrow|no unread notifications|4 requests to decide|used 8 days this year|enough days for that|taken 6 days so far|11 claims}.
You {were late twice|worked 38 hours|spent 420 EUR on travel|were in on most days|get 26 days a year|are entitled to 20 weeks|forgot to clock out on Friday|earned 3 hours of overtime|left early once}.
{Atlas|Birch|Cedar|Oak|The big room} {is free|is available|is taken|is busy|is occupied|is already taken|is fully booked|is booked by someone else|is unavailable|is already booked by another team} {at 3|tomorrow|then|all afternoon|from 10:00 to 12:00}.
{Atlas seats eight|Birch has a whiteboard|Cedar is on the second floor|It has a screen|The office opens at 7|Two rooms fit|Maple is the only one with video}.
{Your next meeting|Your booking|The review|Payday|The next holiday|The deadline|Your leave} is {on 20 April at 10:00|in Birch|on Friday|on 31 March|tomorrow|from 13 to 17 April}.
{Your manager is Marta|Anna is out until Monday|Colin works in Shanghai|Three people are away next week|Orion is on track|The project is 60% complete|Two milestones are done|Sam is working from home|It is now 09:00 in Warsaw|It's now 16:00 in Shanghai|Shanghai is seven hours ahead}.
{This|That} {keeps Shanghai an hour late|is 9am in New York|comes to 5 working days|clashes with your dentist|is over the limit|falls on a weekend|leaves 18 days|works for both offices|should do it|is all I found|is everything on your list}.
{Your payslip is shown above|The figures are private|It is shown on your screen|The total is 932.46 PLN|Your balance is 14 days|The limit is 200|The difference comes from overtime|The service is down at the moment|The list was cut short}.
{13 requests wait|Two claims are waiting|Anna's request is waiting|Three items are ready} for {your decision|you|your approval|you to review}.
{Four claims are|One batch is|These are} ready to be {paid|paid out|approved}.
You {asked me to cancel it|said the meeting was cancelled|mentioned that the client pulled out|wanted it moved|told me it was approved}.
{Since|As|Because} {the client cancelled|your meeting is not happening|the trip is off|your plans changed}, {you may not need the room|shall I release it?|I can cancel the booking}
{Best regards|Kind regards|Thanks|Cheers}, {Emma|Sam}
{Birch, Mon 20 Apr, 10:00–11:00|Taxi to the airport, 42.50 PLN|Annual leave: 13–17 April|Date, Room, Status|Room: Atlas|Time: 15:00–16:00|Amount: 40 EUR|Your bookings|Summary}
I'm {Atrium, the company's assistant|here to help with rooms, leave and expenses|not able to help with that|afraid that's not possible|done checking}.
{I made it|I've made the draft|I kept the note|I rewrote it to be|I've changed the wording to be|I edited the text to sound} {shorter|more formal|warmer|a bit less direct|friendlier|more concise}.
I've {added a line about your return date|removed the last paragraph|left a blank for the name|shortened the message|translated it into German|summarised the policy below|updated the draft|listed them below|sorted them by date|added up the amounts|included the totals|marked the late days in bold|attached no figures}.
{Glad it worked out|I'm glad that helped|Good to hear it's resolved|That makes sense|That sounds good|Well done on the launch|Nice work|Sounds like a plan|That's a shame|That's fine|That's correct|That's all I can see|All good on my side|It's up to you|That works}{.|!}
{The company was founded in 2009|The building was refurbished last spring|The policy was introduced two years ago|The word was borrowed from French|The project was started in January|That feature was designed for managers|The bonus was lower than last year|The rate was 4.05 that day|Easter was early that year|The meeting was an hour long}.
I've {set these up|set it up|put them|laid it out|got both ready|teed it up|staged the change|got it ready|written it up} {for you to review|below for your approval|for you to check|so you can confirm|pending your confirmation|as a proposal}.
{and|or} {a leave request for Friday|the expense claim|five days of annual leave|the room for Monday|your taxi receipt|the cancellation of the old booking|an attendance correction|a booking of Atlas at 15:00|the meeting with Colin|your manager}.
{and|or} {request the week off|cancel the other one|move it to Thursday|submit the claim|let your team know|send it to HR|book another room}{.|?}
{Your leave request|The booking for tomorrow|Your expense claim|The room|Your reservation of Birch|The request for 22 April|Now for your leave|As for the meeting|About the claim|For the second booking|Your sick day}{,|:|}
{It stays at 10:00 for now|The original booking stays as it is|Your existing leave is not affected|It remains unchanged until then|The old slot is kept until you confirm|You keep the room either way|Nothing is final yet|This hasn't been sent anywhere|No changes have been made|It hasn't gone through yet|Neither has been submitted|I have yet to book it|That was only a preview|I stopped before changing anything}.
{It looks like|It seems|I'm afraid|Unfortunately} {the room was taken in the meantime|that can't be changed any more|the request was not saved|someone else has it booked|you don't have enough days|the deadline has passed|the server refused it}.
{Cedar is closed for maintenance on Thursday|Atlas is reserved by the sales team until noon|All rooms are booked at that hour|Everything is taken between 2 and 4|The office is closed on Easter Monday|That day is a public holiday|Birch is held by another meeting}.
{Tom has asked for|Celina is requesting|Anna wants|Sam is asking for} {a correction to 5 March|three days in May|316 PLN for a dinner|a change of dates}.
{The|A|Each|Every|Any} {claim|request|booking|correction} is {then|first|always|automatically|typically|usually} {forwarded to finance|sent to your manager|checked against the policy|recorded in the audit log|confirmed by email|approved within two days}.
{Mileage is reimbursed at 0.89 per km|Salary is paid on the last working day|Overtime is compensated with time off|Sick leave is paid at 80%|Parental leave is granted for 32 weeks|Days are deducted only after approval|Payslips are published two days before payday|Alcohol is never reimbursed|Travel is booked through the agency|Leave is counted in working days|Corrections are approved by your line manager|Your data is deleted after six years|You are notified when someone decides|You get paid monthly|Equipment is provided by IT|A doctor's note is required from the fourth day|Half days are allowed}.
{It needs to be approved before it's paid|It can't be cancelled after it has started|It would have to be resubmitted|It may have been paid already|It might be booked by then|It should be submitted by Friday|It has to be confirmed first|They would be notified automatically|You would be marked as remote}.
{I can get that booked as soon as I have a time|I need the date before I can submit it|Give me the amount and I'll get it filed|Say the word and it's done|One click and it's booked|Tell me which one and I'll cancel it|All you need to do is confirm|Just confirm to get it booked|Ready when you are|It only needs your yes}.
{Is it okay if it's moved to 3|Would you rather have it cancelled|Do you know whether it was approved|Are you all set for Friday|Is that everything done|Was the receipt attached|Should HR be notified|Have the others been told|Can you confirm that the trip was cancelled}?
{Let me know if anything needs to be changed|Feel free to ask if you need anything else|Shout if you want it adjusted|Hope that helps|Keep the receipt just in case|Bring your laptop|Remember to clock out|Talk to HR if it continues|You might want to tell your team}.
{so you can make the dentist|which leaves you 18 days|since the client pulled out|because Birch only seats four|as you requested|with Colin and Anna|for the sprint planning|in the Warsaw office|so there is no clash|which is five working days}.
{Atlas|Birch|Cedar|Oak|Maple|The room|Your booking|The meeting|Your leave|The claim|Your request|The slot|Your reservation} {at 15:00|on 20 April at 10:00|for tomorrow at 3|for Friday|from 13 to 17 April|for 40 EUR|on Monday|in May|for you|by Marta|to Thursday|next week}
{Atlas, Birch and Oak|Cedar and Maple|Both rooms|All three|Two of them|Your colleagues|HR and finance} are {open at 15:00|all available|on the first floor|big enough|in Warsaw|possible|options for Friday}.
{None of the rooms|Neither room|Not one of them|None of your requests|No one|None of these|Nothing at all} {is booked at that hour|is reserved|was rejected|has been approved yet|has been notified|is paid|got cancelled}.
{Do you want|Would you like|Should I have|Did you want|Do you need} {the series cancelled|both days booked|the claim withdrawn|it moved|all of them approved}, or {just the one on Monday|something else|shall I leave it}?
{and|but|so} {Cedar is free|Oak is available then|it is open|the room is empty|there is space|Atlas is too small|you have enough days|that's fine}.
{I checked|I looked|I searched|I had a look|I've checked|I looked into it},
{The change|The new time would be|From 10:00 to 14:00|Before: 10:00|After: 14:00|Current time|It would become 15:00}{:|.}
{I tried to|I attempted to|I was going to|I meant to|I was about to|I wanted to|I had hoped to} {book it|cancel the booking|submit the claim|move the meeting|reserve Atlas|send it|request the day},
but {the system refused|the server wouldn't accept it|it was turned away as a duplicate|it failed|there was an error|the room had gone|it timed out|it clashes|I lack the permission|the attempt was refused}.
{I'll leave it alone|I'll keep it as it is|We'll leave things as they are|I'll hold off for now|I'll wait for your answer|I'll be here if you need me|I'll keep that in mind|I'll need a few details|I'll explain|I'll show you the options|I'll try another time slot|I'll use the Warsaw time zone|I'll draft something|I'll start with your bookings}.
{Enjoy your lunch|Enjoy the rest of your week|Have a good evening|Have a productive day|It was a pleasure|Nice chatting with you|Talk soon|Good morning|Safe travels|Rest up|Take it easy today|Feel better soon|Hope the meeting goes well|All the best|Any time|My pleasure|Thanks for letting me know|Thanks for confirming|Welcome back|Happy birthday}{!|.}
{That must have been hard|That must be annoying|I can see why you're worried|You've done the right thing by speaking up|You have every right to ask|It has been a long week|That's been a common question|You were right|I was mistaken|It was my misunderstanding|You deserve to feel safe at work|I've understood|I've got the picture|I see what happened|I've noticed a clash|I realised the dates overlap}.
{No|None of the|Neither of the|Not one of your|Zero} {changes were saved|claims were returned|bookings was cancelled|requests has been declined|emails were sent|days were deducted}.
{If it has already been|In case it was|Unless it's been|Whether or not it was|Even if it is|When it has been} {moved|cancelled|approved|paid|booked|submitted},
{Only HR|Finance|An admin|Your manager|Facilities} {can change that|has to make this change|must enter it|needs to approve it first|would have to reopen it|is responsible for that|makes the final decision}.
{You were in the office on 14 days|You arrived at 09:12 on Tuesday|You clocked 7 hours 50 minutes|Your overtime is up by two hours|Friday is missing a clock-out|You've been late twice this month|You have worked here for four years|You've spent 1,240 PLN so far|You've got plenty of leave left|You'll have 15 days afterwards|Five days expire on 31 March|Your allowance is 26 days plus 5 carried over|Your balance went down because of February|You started in 2022}.
{Colin is on leave until the 20th|Nobody on your team is away|Two people are off on Friday|Anna has the most days left|Priya reports to Marta|Sam joined last month|The team is fully staffed next week|Marta is your approver|Tom has three missing punches|Everyone is in today|Colin and Anna are both free at 11}.
{The beta milestone was reached in February|Orion is two weeks behind|The launch is planned for June|The last update mentions a delay|Three of five milestones are complete|The project is led by Priya|Testing has started|The budget is nearly used up}.
{Net pay was lower in December|The card above has the details|I can't see the figures myself|The PDF is attached above|The receipt shows 86.40 EUR|The date on the receipt is 9 March|The total includes VAT|The amount was converted at that day's rate|It comes to 412 PLN in all|The largest was the hotel|That's 12 EUR over the limit|The receipt is hard to read}.
{The earliest free slot is 16:00|11:00 works for everyone|The best option is Cedar|That's 22:00 in Shanghai|The only overlap is 9 to 10|It lasts an hour|It's a weekly series|It overlaps with your one-to-one|That slot has just gone|Thursday is quieter|There's a gap after lunch|It ends at 11:00|The meeting is scheduled to last 30 minutes|Easter Monday isn't counted|1 May is a holiday, so it costs only four days}.
{The handbook doesn't cover that|I found nothing about a dress code|The relevant section is Family leave|There's a passage on remote work|You're allowed three days a week at home|Notice is one month|You get a laptop on your first day|Reviews take place twice a year|Training is funded up to 3,000|Parents are given 20 weeks|The probation period is three months|Guests have to be signed in at reception|Passwords are reset by IT|Gifts over 50 EUR are declared to compliance|Complaints are handled confidentially}.
{Here's how to do it|First, open the console|Then choose Expenses|You'll find it under Settings|Click the pencil to edit it|You can drop either item|Use the Undo button if needed|Upload a photo of the receipt|Reply with the number|Pick whichever suits|Check the card for the details|Edit anything that looks off}.
{I've put both below|I've listed the options above|I've laid out the two changes for you|I've included the room in the plan|I've filled in the form with what you gave me|I've used your usual hours|I've split it into two proposals|I've picked Oak as it has a screen|I went for the earliest slot|I've left the title blank|I've based this on the receipt|I've assumed you mean this Friday|I've worked out the total|I've narrowed it down to two|I've taken the date from your message}.
{It takes effect once confirmed|The request is not in yet|It's all ready for your OK|Both changes are lined up|The form is filled in|The preview is shown below|The proposal has expired|The proposal was dropped|That's the plan|This is what would be submitted|Your approval is the last step|The details are below}.
{The request you submitted|The room you booked|The leave that was approved|The claims that were paid|Your cancelled bookings|The meeting you moved} {is for two days|seats four|starts on Monday|add up to 900 PLN|are not shown|lasts an hour}.
{Approved leave|A cancelled booking|A submitted claim|Paid claims|A withdrawn request|Booked rooms} {can still be cancelled|frees the room at once|can be edited|cannot be changed|doesn't count against your balance|show up in the timeline}.
{Getting it approved|Having it moved|Cancelling|Booking it|Submitting a claim|Withdrawing the request} {usually takes a day|is easy|frees up the room|takes one click|requires a receipt|is possible until Friday}.
{I'm not able to confirm|There's no sign|I see no record|Nothing shows|I can't promise|It isn't true} that {it was booked|the claim has been paid|HR was notified|it will be approved|anything was cancelled}.
{Okay|Got it|Right|Thanks|Understood|Noted}, {yesterday (4 May), 35 EUR|120 PLN for a taxi|Friday at 3 for six people|two days from Monday|lunch on the 9th|4pm suits you better|the Warsaw office}.
{Seven requests are|5 items are|Three things are|Nine approvals are|Two are} waiting {for you|on you|in your queue|for your review}{: four for leave and three claims.|, the oldest from Monday.|: two corrections, one expense claim and four leave requests.}
{two for leave|four expense claims|one attendance correction|and two leave requests|five on expenses|three for time off|waiting since Monday|the oldest is Tom's claim}
{You have 6 decisions to make|There are four approvals in your inbox|Her dates overlap with Sam's|Some of these overlap in May|It's the only booking that day|That's the only one|Nobody else has it that day|Tuesday has a clock-in but no clock-out|The other days have both punches|so it counts as zero hours|The rest of the week is fine|Yes, just one}.
{so your condition is met|so the 5-day minimum is satisfied|which meets your requirement|so that's enough|so you qualify|so the limit is not exceeded|so the rule is satisfied|so you're within the allowance|so the balance is sufficient|That condition holds}.
I {picked|chose|selected|went for|took|opted for|suggested} {it|that one|Oak|this room|the later slot|that day} {because it has video|as it is the smallest that fits|since it's free all morning|for its whiteboard|because everyone can make it}.
I {took|read|treated|understood|counted|interpreted} {Friday 8 May|that|next Monday|the 14th|it} as {your last day in the office|annual leave|the start date|a full day|the day you meant}.
{Send me|Give me|Tell me|Share|Pass me} {his email|the amount and date|her start date|the staff number|the details} {when you have it|when you can|}, and I'll {prepare the record|draft the request|get it ready|put the claim together}.
{With that|Then|After that|From there} I can {ask your manager for a correction|file it|request the change|book it}.
{I still need|I'm only missing|I'd need|I just need to know|What's missing is} {the purpose|the amount|a reason for the rejection|the end time|which day you mean}.
{The other claim still needs to be filed|Friday still has to be requested|The second room is yet to be booked|That one needs a separate request|Her request is still undecided|The remote day is still to do|It still needs your manager's decision|That leaves the hotel bill}.
{Thanks for spotting that|Good catch|Thanks for pointing it out|Sorry the meeting fell through|Sorry to hear the trip was called off|That's a pity about the client|Morning|Hi there|Sure thing|Go ahead|Fire away|Hope you recover quickly|Look after yourself|Congratulations on the wedding}{!|.}
{Feel free to change the wording|Adjust the dates as needed|Swap in the right name|You can switch it back later|It's best to tell HR early|It would be wise to file it soon|You can change it at any time|Keep the original receipt}.
{Four days were carried over from 2025|Two days have been used|Five days are carried forward|Your allowance was prorated|Six hours were worked on Friday|The difference is explained by a bonus|Tax was higher in March|No overtime was recorded|Your contract started in May}.
{The change is lined up and needs your OK|The move is prepared, just confirm|It will only be sent after you confirm|It won't be booked until you say so|Both are ready for one confirmation|This replaces the earlier proposal|The card below shows the request|I've kept the same room and length}.
{Tom|Agata|She|Priya|He} {asked to change|wants to correct|has requested to move|would like to cancel|is asking to fix|applied to extend} {Monday's clock-in to 08:50|her leave to June|the amount|his booking|Tuesday's punch}.
{That's|This is|That makes|So that's|It'd be} {Oak at 9:00 and two days off|Cedar on Friday at 14:00|three days of annual leave|one claim for 40 EUR|a half day on Monday|two bookings in all}{.|, if you confirm.}
{We're in March now|It's Tuesday today|Today is 10 March|It's week 12|It is 4pm there now|You're now talking to the assistant|The office is closed now|Now, about the leave|No harm done|No worries at all|All good|It's fine|That's no trouble|Well spotted|Fair enough}.
{I've got|I have} {the booking and the claim|both requests|the cancellation|everything|the move} {ready to go|ready for you|lined up below|prepared|waiting for your yes}.
{It's planned for an hour|It runs for 30 minutes|It's titled Weekly sync|It has no attendees|It's marked private|It's a recurring meeting|The claim is for a taxi|It was for a client dinner|It's categorised as travel|The receipt is dated 3 May|Her reason was a broken reader|His punch wasn't recorded}.
{10:00 would become 14:00|Monday becomes Tuesday if you confirm|Atlas is next|The leave comes next|Next is the claim|On to the second item|That leaves the room|One thing remains}.
{The first try was refused|That slot was rejected as a clash|The second move didn't work|Oak turned out to be taken}, so {this tries 16:00 instead|here's another time|I suggest Cedar|this uses Friday}.
{I'll|I can} {prepare it|draft the claim|line it up|get the request ready|put a proposal together|look into it|check again} {once I have the date|when you send the amount|as soon as you tell me|after that}.
{You'd be back on Monday|You'd have 9 days left|That would put you over the limit|It would go to Marta for approval|Your meetings that week would stay|This doesn't touch your other bookings|The old slot would be released}.
{Your next leave starts on 4 May|The busiest day is Wednesday|Spending is up on last quarter|Most of it went on travel|Sam was out twice last week|Three people haven't clocked in|Damian is missing a receipt|The average is 7.5 hours a day|Two rooms are out of service|Finance has the final say above 1,000|Four batches are ready for payout|The total ready to pay is PLN 2,300}.
{I don't have access to that|I can only see your own records|I'm not allowed to show salaries|There's no tool for that here|That has to be done in the console|I can't send emails|I have no way to order equipment|I wasn't able to reach the HR system}.
{I'm sorry you're going through this|That sounds exhausting|That's a difficult position to be in|I'm sorry it happened|Nobody should have to put up with that|It's good that you raised it|You're not alone in this|That's completely understandable|I know that's frustrating|It sounds like a lot to handle}.
{I'll leave that as is|I'll leave it there|I won't change it|I'll drop it|I'll skip that one|I'll stop here|Leaving it unchanged|I'll stand by}.
{I said earlier that it was cancelled|I told you it had been submitted|My last message said it was moved|I wrongly said it was done}, {but it wasn't|which was wrong|and that isn't so}.
I've {set both up|set that up|lined these up|put it together|got them ready} {for you to confirm|for confirmation|for your OK}.
{It's week 20 now|We're now in the second quarter|It is now lunchtime in Shanghai|You're now three days from payday|The year is nearly over}.
{One moment|Hang on|Just a second|Bear with me}, {I'm checking|let me look|I'll find out|checking now}.
{A returned claim can be fixed and resubmitted|A declined request may be changed and sent in again|It can be corrected and filed again|Bookings can be moved or cancelled|Your manager is shown in the directory|Hotels are covered|Train fares are included|Parking is not covered|Cancelling gives you the days back|Moving it frees the morning|Managers receive a message for each request|Thanks, I have everything I need|That's all I needed}.
{Note that|Be aware that|Keep in mind that|Bear in mind} {her dates overlap with Tom's in early June|two of them are away in the same week|his leave clashes with the launch|the limit is 200|Friday is a holiday}.
{and his with Anna's on 4–5 May|and hers with Tom's in June|and two on expenses|and one from last week|and the rest on Friday|and in which currency|and on what day}.
{Open|Check|Choose|Enter|Set|Add|Import|Create|Change|Copy|Ask|Send|Sign in to|Upload|Put|Run|Withdraw|Remove|Subscribe to|Fill in} {the list again|your settings|another date|the new address|a limit first|the missing rate|a corrected file|one in the console|it for every week|the link|the facilities team|it to your manager|the app|a clearer photo|the amount in euros|the report|the old request|the attachment|the feed in your calendar|the empty fields}.
{and open it in your browser|and try again later|and then approve it|or ask an administrator|or use another account|and install the app|then send it again|and add it once more|or pick a different day|to see your bookings there}.
{Those dates have passed|The link has expired|That meeting has already ended|Your leave has already started|The month is over|The session timed out|The deadline went by last week|The day has only just begun}{.|, so it can't be changed.|, so you can't edit it yourself.}
{Earlier years stay as they are|The others remain as they were|Its settings stay the same|This option is no longer available|That tool is switched off|The calendar shows it as a working day|The file lists her twice|This is visible to your manager|It is shared with HR only|The page opens in a new tab|Everything works without it|Your calendar app refreshes hourly|The console has the full list|This page can be closed|The system does that by itself|People can also ask in Slack|The form has three fields|It depends on your contract|The old link stops working|Others see only that the room is busy}.
{The calendar is damaged or incomplete, and cannot be read.|An empty cell changes nothing.|Create one to see your room bookings in your calendar app.|Guests and pets: Register visitors at reception a day ahead, and stay with them.|Give a new time, room, title or attendees.}
{Leave the time zone empty.|Give an ISO code such as EUR.|Requests, decisions and other news for you will appear here.|Commuting in New York: We pay for a monthly subway pass.|To resign, write to your manager and HR.}
{Leave a day off empty.|The file has no rows to import.|You will see it before it is saved.|You can go on from their version, with your changes on top.|Your session has ended.}
{HR sees your name and this question, and nothing else of the conversation.|They are found by staff number or email and updated, or else added.|Your account has no employee record yet.|Deleting the conversation takes it back too.|It also needs finance’s approval.}
{Write to me in the Messages tab.|The access goes to a program on this computer.|Check the spelling, or give an email or a staff number.|Download it again.|The booking is already like that.}
{The last day is before the first.|The message is empty.|Check before you ask for it again.|This browser did not allow copying.|Check the dates to skip.}
{Review or discard your edit first.|The client will open a browser, where you sign in and choose what it may do.|Name a room, or only an office to close all its rooms.|The row has no number of days.|This form is not available at the moment.}
{Your manager or another HR admin decides your requests.|Ask in your own words, or start with one of these.|Dodaj kurs, a potem zaakceptuj wniosek.|There is no such document.|There is no such file for you.}
{Try again in a minute, and tell an administrator if it goes on.|Save it as one of those.|You may borrow a monitor and a chair for your home.|No tool matches.|The row has more cells than the header.}
{If that time is wrong, ask for a correction.|This concerns one date of the series only.|The building has no staff parking.|Drop a file here.|An .ics calendar or a table of dates, with days off and make-up working days.}
{This server has no such tool.|This server is set up in the file.|That leaves no date to book.|This kind has no export.|Choose one of the two.}
{Use it in the console.|It replaces the one with the same title or file name.|Claim only the other days.|Nothing needs to change.|You have no expense claims.}
{A new project needs an owner.|Pick one from the list.|Edit that type, or pick another name.|The row needs both a pay item and an amount.|They stay under a code, for HR alone, so that each month’s payroll still adds up.}
{Popraw wiersz.|Try again later.|There is no such import.|Open the payslip itself, or pick other months.|If you forget to clock in, ask for a correction.}
{Only an administrator can invite people.|You have no such token.|Nobody decides their own leave.|There is no such room.|They hold only ids, and stay for the audit period to show who did what.}
{Pages will appear here once this account has an employee record or a department’s role.|To change them, edit its environment and restart it.|You get a link to pass on, which signs this person in once.|You have no such action.|This import cannot be withdrawn.}
{Wybierz inny termin.|They stay under a code, so that past attendance reports do not change.|Call it without them.|You can take half days.|Check it against the payroll records.}
{This is a demo company with made-up people.|Descriptions, merchants, notes and receipts go.|Check the name, or ask its owner to add you.|Ask its owner.|Such as bookings and requests.}
{Try again in a moment.|It is safe to repeat.|This replaces the earlier proposal.|Fill in at least one.|Your manager approves it.}
{Your manager or HR can cancel it.|Nobody reports to you, so nobody would get it.|Anyone who has this address can read your bookings, including private ones.|Payslips and their figures will reach the app and its AI provider.|Correct the dates.}
{Please check them.|Only the organiser can do that.|You have no tokens.|The building has no parking.|The annual bonus is paid in April.}
{Correct it and try again.|Take the train for journeys under four hours.|An earlier row gives this project another owner.|Name another colleague.|This cannot be undone.}
{Name the requests to decide.|Powiadom administratora.|This cannot be undone, so it needs a preview first.|There is no such rule.|Ask for whole days and for each half day separately.}
{The entry has no real date, or its rate is not a number.|Dostaniesz powiadomienie o odpowiedzi.|Make the booking shorter.|Left out, since it may concern pay.|Please try again in a moment.}
{This leave has already begun, and the days that you have taken stay as they are.|Choose another room or time.|The event takes only part of a day.|Your company’s sign-in service did not confirm who you are.|Nothing changes until you do.}
{Leave it empty for no public holidays.|Neither gross nor net pay can be negative.|Fill this in.|This date or time is incomplete or does not exist.|Change them for the whole series.}
{Forward suspicious email to the security team without opening its links.|These figures hold no text of any conversation.|Work on a weekend or a public holiday counts double.|Pick another.|Ask HR to add you.}
{Bicycle racks and showers are on level -1.|Nothing is waiting for your answer.}
{The offices are six hours apart|The two rooms are next to each other|The dates are a week apart|Cancelled meetings free their rooms|The one in question is Oak on Monday|The booking system is not responding}.
`;
