-- A project as the release with format 1 wrote it, dumped. Never edit or regenerate it.
PRAGMA page_size = 16384;
PRAGMA journal_mode = WAL;
BEGIN TRANSACTION;
CREATE TABLE bodies (
    source_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    body BLOB NOT NULL -- zlib
);
INSERT INTO "bodies" VALUES(2,X'785EBD53C16ADC400CFD1531D78698067229B3A6F4567A4809A597D283ECD1DAD38C47AE46B3DB25ECBF575EC336596829A1F4E2B1354FF2D37B921F754A90300F1B47D9B57E240CADD7A889DA0FA47614DFAC9FBEF41267053DCCB47138CF29F6A8917393C2AB6F852DFDD1BD5D6EDD1B701F8543EDD55D81CB389D426BBD2522B48BB4B7D8972719F76BF07CFD8EC36149FB341204C18133C4023B9203EC091F00730054E13E722DD7F01E94F901D4D08A2991408F658C762AC35D5131BCA174299259010721C22ED1F52F46F7D64F1EECA78F4E4EAF9F31D585FB6B63D551D133E0F678BC32D4B9DD3F91CFBCA374E6BEAD39472B75E21FA8A7ACCFC80BF52C8102EC630E4B0329FCA6830EC3DF70BFFD27DC0B43CF795B8BA9B24ABFDFD6F45CF62A1DF723CA70629F6C242E998F5800412999D7C550DFABA9F01F2C985024E2408B0BD689598FAB01A54EB3D6CB01E2DC31CAA505CB684D6C4F793A47A68A4ADCD18BBDF87AF4CDBA5AAD6FD6FDEB6CF45B8F300A6D37AE59D7A53437AECDF4437D83865C31CDB2C0ED4FC0EF4897');
INSERT INTO "bodies" VALUES(3,X'785EB5534D6B1B3110FD2B83AE0D591AC825C84BE92DF490124A2E2187B1345E2995A5459AB5B304FFF7CCAE6CB736A5184A4FBB9ACFF7E6CD68C7EB000163B7501455AB1DA16D357B0ED47E23964FD14D7DEA62B2EF1978EC69A1B0EF8337C83EC526D84FAF2549FABBFA3279D51DA8EF39D9C1B0BA0215713D9B6ABDC99269E3692BB6E7DF321EABF1E8FE9AEC38A5FD700499CA10187C810DE511563EB01B01A3851ED9117B730DF7C029FD0479C23231464117C066EC52140F3C14CE922071739D9818CAD0F729B3DFD0F52F548FC22976D2F85DE5F9F709C330E1FF2CC89654F81870BBDB5D49D491F2DF09189A86279D4B02F6B6A2CFB4126A4EBA9CE08FF35C05BE9B289E817758008129C8BC0A59A0751FD2481771B8FD170E684C1AE281036E57439825308EA88CA702F8209C0661704077CE622F4197D19014FAEF02F8B811ED7C374F762F43970979A690062EB232F65C882CF3DD6296C5E1F19C41D5E128D5528AD94B68FC4983979D6EEA79B5BAA937B894F56F3582931D59A8A69E4C696E541BE98D75831259639AE988DB0FA4364A36');
CREATE TABLE candidates (
    term TEXT PRIMARY KEY,
    forms TEXT NOT NULL,    -- its tokens' forms, separated by spaces
    found_by TEXT NOT NULL, -- 'chunk', 'frequency', or 'list' if a label, verdict or file names it
    rejected TEXT,          -- the reason, if it is not worth scoring
    cohesion REAL NOT NULL, -- for a phrase, the PMI across its weakest split
    enclosed REAL NOT NULL, -- the share of its uses that stand inside one longer phrase
    count INTEGER NOT NULL,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL       -- from a trained pipeline, if the job names one
) WITHOUT ROWID;
INSERT INTO "candidates" VALUES('account','account','list',NULL,0.0,0.4,5,'account','');
INSERT INTO "candidates" VALUES('account to ostrand','account to ostrand','frequency','name',2.438,1.0,2,'account to ostrand','');
INSERT INTO "candidates" VALUES('actress','actress','list',NULL,0.0,0.0,6,'actress','');
INSERT INTO "candidates" VALUES('agreeable','agreeable','list',NULL,0.0,0.0,2,'agreeable','');
INSERT INTO "candidates" VALUES('analog','analog','list',NULL,0.0,0.0,1,'analog','');
INSERT INTO "candidates" VALUES('appalling','appalling','list',NULL,0.0,0.0,3,'appall','');
INSERT INTO "candidates" VALUES('aspect','aspect','list',NULL,0.0,0.0,4,'aspect','');
INSERT INTO "candidates" VALUES('atrocious','atrocious','list',NULL,0.0,0.0,2,'atrocious','');
INSERT INTO "candidates" VALUES('awful','awful','list',NULL,0.0,0.429,7,'awful','');
INSERT INTO "candidates" VALUES('bad','bad','list',NULL,0.0,0.0,1,'bad','');
INSERT INTO "candidates" VALUES('beguiling','beguiling','list',NULL,0.0,0.0,1,'beguile','');
INSERT INTO "candidates" VALUES('bilingual','bilingual','list',NULL,0.0,0.8,5,'bilingual','');
INSERT INTO "candidates" VALUES('blenky','blenky','list',NULL,0.0,0.625,8,'blenky','');
INSERT INTO "candidates" VALUES('botanical','botanical','list',NULL,0.0,0.4,5,'botanical','');
INSERT INTO "candidates" VALUES('bread','bread','list',NULL,0.0,0.0,2,'bread','');
INSERT INTO "candidates" VALUES('british','british','list',NULL,0.0,1.0,3,'british','');
INSERT INTO "candidates" VALUES('cable','cable','list',NULL,0.0,0.0,4,'cable','');
INSERT INTO "candidates" VALUES('captivating','captivating','list',NULL,0.0,0.0,3,'captivate','');
INSERT INTO "candidates" VALUES('cartographer','cartographer','list',NULL,0.0,0.0,2,'cartographer','');
INSERT INTO "candidates" VALUES('cashier','cashier','list',NULL,0.0,0.5,4,'cashier','');
INSERT INTO "candidates" VALUES('cashier to ostrand','cashier to ostrand','frequency','name',2.661,0.0,2,'cashier to ostrand','');
INSERT INTO "candidates" VALUES('cheesy','cheesy','list',NULL,0.0,0.0,3,'cheesy','');
INSERT INTO "candidates" VALUES('clerical','clerical','list',NULL,0.0,0.0,1,'clerical','');
INSERT INTO "candidates" VALUES('coastal','coastal','list',NULL,0.0,1.0,2,'coastal','');
INSERT INTO "candidates" VALUES('comfortable','comfortable','list',NULL,0.0,0.0,2,'comfortable','');
INSERT INTO "candidates" VALUES('confusing','confusing','list',NULL,0.0,0.0,1,'confuse','');
INSERT INTO "candidates" VALUES('context','context','list',NULL,0.0,0.4,5,'context','');
INSERT INTO "candidates" VALUES('context to ostrand','context to ostrand','frequency','name',2.438,0.0,2,'context to ostrand','');
INSERT INTO "candidates" VALUES('contrived','contrived','list',NULL,0.0,0.0,4,'contrive','');
INSERT INTO "candidates" VALUES('controller','controller','list',NULL,0.0,0.0,2,'controller','');
INSERT INTO "candidates" VALUES('cute','cute','list',NULL,0.0,0.0,3,'cute','');
INSERT INTO "candidates" VALUES('decent','decent','list',NULL,0.0,0.0,3,'decent','');
INSERT INTO "candidates" VALUES('disgusting','disgusting','list',NULL,0.0,0.0,1,'disgust','');
INSERT INTO "candidates" VALUES('doctor','doctor','list',NULL,0.0,0.667,3,'doctor','');
INSERT INTO "candidates" VALUES('doctor to ostrand','doctor to ostrand','frequency','name',2.949,0.0,2,'doctor to ostrand','');
INSERT INTO "candidates" VALUES('dragon','dragon','list',NULL,0.0,0.75,4,'dragon','');
INSERT INTO "candidates" VALUES('dragon to ostrand','dragon to ostrand','frequency','name',3.067,0.667,3,'dragon to ostrand','');
INSERT INTO "candidates" VALUES('economic','economic','list',NULL,0.0,0.0,1,'economic','');
INSERT INTO "candidates" VALUES('employee','employee','list',NULL,0.0,0.667,3,'employee','');
INSERT INTO "candidates" VALUES('employee to ostrand','employee to ostrand','frequency','name',2.949,0.0,2,'employee to ostrand','');
INSERT INTO "candidates" VALUES('engine','engine','list',NULL,0.0,0.0,2,'engine','');
INSERT INTO "candidates" VALUES('episode','episode','list',NULL,0.0,0.222,9,'episode','');
INSERT INTO "candidates" VALUES('excellent','excellent','list',NULL,0.0,0.0,3,'excellent','');
INSERT INTO "candidates" VALUES('fabulous','fabulous','list',NULL,0.0,0.0,1,'fabulous','');
INSERT INTO "candidates" VALUES('federal','federal','list',NULL,0.0,0.0,1,'federal','');
INSERT INTO "candidates" VALUES('ferrous','ferrous','list',NULL,0.0,0.0,1,'ferrous','');
INSERT INTO "candidates" VALUES('fiddly','fiddly','list',NULL,0.0,0.0,2,'fiddly','');
INSERT INTO "candidates" VALUES('filthy','filthy','list',NULL,0.0,0.0,1,'filthy','');
INSERT INTO "candidates" VALUES('firmware','firmware','list',NULL,0.0,0.0,3,'firmware','');
INSERT INTO "candidates" VALUES('flimsy','flimsy','list',NULL,0.0,0.0,1,'flimsy','');
INSERT INTO "candidates" VALUES('former','former','list',NULL,0.0,1.0,3,'former','');
INSERT INTO "candidates" VALUES('frustrating','frustrating','list',NULL,0.0,0.0,1,'frustrate','');
INSERT INTO "candidates" VALUES('funniest','funniest','list',NULL,0.0,0.0,1,'funny','');
INSERT INTO "candidates" VALUES('gearbox','gearbox','list',NULL,0.0,0.0,2,'gearbox','');
INSERT INTO "candidates" VALUES('general','general','list',NULL,0.0,0.0,3,'general','');
INSERT INTO "candidates" VALUES('generous','generous','list',NULL,0.0,1.0,2,'generous','');
INSERT INTO "candidates" VALUES('german','german','list',NULL,0.0,0.667,3,'german','');
INSERT INTO "candidates" VALUES('ghost','ghost','list',NULL,0.0,0.0,1,'ghost','');
INSERT INTO "candidates" VALUES('glass','glass','list',NULL,0.0,0.0,4,'glass','');
INSERT INTO "candidates" VALUES('gloomy','gloomy','list',NULL,0.0,0.0,1,'gloomy','');
INSERT INTO "candidates" VALUES('godawful','godawful','list',NULL,0.0,0.0,2,'godawful','');
INSERT INTO "candidates" VALUES('good','good','list',NULL,0.0,0.0,4,'good','');
INSERT INTO "candidates" VALUES('gorgeous','gorgeous','list',NULL,0.0,0.0,2,'gorgeous','');
INSERT INTO "candidates" VALUES('graceful','graceful','list',NULL,0.0,0.0,1,'graceful','');
INSERT INTO "candidates" VALUES('gray','gray','list',NULL,0.0,0.0,1,'gray','');
INSERT INTO "candidates" VALUES('great','great','list',NULL,0.0,0.0,2,'great','');
INSERT INTO "candidates" VALUES('greatest','greatest','list',NULL,0.0,0.0,1,'great','');
INSERT INTO "candidates" VALUES('gripping','gripping','list',NULL,0.0,0.0,3,'grip','');
INSERT INTO "candidates" VALUES('hand','hand','list',NULL,0.0,0.5,4,'hand','');
INSERT INTO "candidates" VALUES('hand to ostrand','hand to ostrand','frequency','name',2.661,0.0,2,'hand to ostrand','');
INSERT INTO "candidates" VALUES('handy','handy','list',NULL,0.0,0.0,5,'handy','');
INSERT INTO "candidates" VALUES('heartwarming','heartwarming','list',NULL,0.0,0.0,1,'heartwarming','');
INSERT INTO "candidates" VALUES('hideous','hideous','list',NULL,0.0,0.0,1,'hideous','');
INSERT INTO "candidates" VALUES('hitchcock','hitchcock','list',NULL,0.0,0.667,3,'hitchcock','');
INSERT INTO "candidates" VALUES('hitchcock to ostrand','hitchcock to ostrand','frequency','name',2.949,0.0,2,'hitchcock to ostrand','');
INSERT INTO "candidates" VALUES('honda','honda','list',NULL,0.0,0.0,3,'honda','');
INSERT INTO "candidates" VALUES('hourly','hourly','list',NULL,0.0,1.0,3,'hourly','');
INSERT INTO "candidates" VALUES('incoherent','incoherent','list',NULL,0.0,0.0,3,'incoherent','');
INSERT INTO "candidates" VALUES('interesting','interesting','list',NULL,0.0,0.0,1,'interest','');
INSERT INTO "candidates" VALUES('interview','interview','list',NULL,0.0,0.0,1,'interview','');
INSERT INTO "candidates" VALUES('investigation','investigation','list',NULL,0.0,0.0,2,'investigation','');
INSERT INTO "candidates" VALUES('keyboard','keyboard','list',NULL,0.0,0.0,4,'keyboard','');
INSERT INTO "candidates" VALUES('lackluster','lackluster','list',NULL,0.0,0.0,1,'lacklustre','');
INSERT INTO "candidates" VALUES('language','language','list',NULL,0.0,0.0,6,'language','');
INSERT INTO "candidates" VALUES('laughable','laughable','list',NULL,0.0,0.0,2,'laughable','');
INSERT INTO "candidates" VALUES('lawyer','lawyer','list',NULL,0.0,0.0,3,'lawyer','');
INSERT INTO "candidates" VALUES('levels','levels','list',NULL,0.0,0.0,1,'level','');
INSERT INTO "candidates" VALUES('likable','likable','list',NULL,0.0,0.0,3,'likable','');
INSERT INTO "candidates" VALUES('local','local','list',NULL,0.0,1.0,4,'local','');
INSERT INTO "candidates" VALUES('lousy','lousy','list',NULL,0.0,0.0,1,'lousy','');
INSERT INTO "candidates" VALUES('lucid','lucid','list',NULL,0.0,0.0,3,'lucid','');
INSERT INTO "candidates" VALUES('magnanimous','magnanimous','list',NULL,0.0,0.0,1,'magnanimous','');
INSERT INTO "candidates" VALUES('magnificent','magnificent','list',NULL,0.0,0.0,3,'magnificent','');
INSERT INTO "candidates" VALUES('main','main','list',NULL,0.0,0.0,1,'main','');
INSERT INTO "candidates" VALUES('manager','manager','list',NULL,0.0,0.0,3,'manager','');
INSERT INTO "candidates" VALUES('marriage','marriage','list',NULL,0.0,0.0,3,'marriage','');
INSERT INTO "candidates" VALUES('married','married','list',NULL,0.0,0.0,2,'marry','');
INSERT INTO "candidates" VALUES('mawkish','mawkish','list',NULL,0.0,0.0,1,'mawkish','');
INSERT INTO "candidates" VALUES('medieval','medieval','list',NULL,0.0,1.0,3,'medieval','');
INSERT INTO "candidates" VALUES('medieval account','medieval account','frequency','fragment of a longer phrase',5.101,1.0,2,'medieval account','');
INSERT INTO "candidates" VALUES('medieval account to ostrand','medieval account to ostrand','frequency','name',3.354,1.0,2,'medieval account to ostrand','');
INSERT INTO "candidates" VALUES('memorable','memorable','list',NULL,0.0,1.0,2,'memorable','');
INSERT INTO "candidates" VALUES('miller','miller','list',NULL,0.0,0.0,4,'miller','');
INSERT INTO "candidates" VALUES('mother','mother','list',NULL,0.0,0.0,2,'mother','');
INSERT INTO "candidates" VALUES('nasty','nasty','list',NULL,0.0,0.0,2,'nasty','');
INSERT INTO "candidates" VALUES('national','national','list',NULL,0.0,0.0,2,'national','');
INSERT INTO "candidates" VALUES('naval','naval','list',NULL,0.0,0.0,1,'naval','');
INSERT INTO "candidates" VALUES('neighbor','neighbor','list',NULL,0.0,0.4,5,'neighbor','');
INSERT INTO "candidates" VALUES('neighbor to ostrand','neighbor to ostrand','frequency','name',2.438,0.0,2,'neighbor to ostrand','');
INSERT INTO "candidates" VALUES('nicest','nicest','list',NULL,0.0,0.0,1,'nice','');
INSERT INTO "candidates" VALUES('nifty','nifty','list',NULL,0.0,0.0,2,'nifty','');
INSERT INTO "candidates" VALUES('northern','northern','list',NULL,0.0,0.0,2,'northern','');
INSERT INTO "candidates" VALUES('not awful','not awful','frequency',NULL,2.555,0.0,3,'not awful','');
INSERT INTO "candidates" VALUES('not blenky','not blenky','frequency',NULL,2.932,0.0,5,'not blenky','');
INSERT INTO "candidates" VALUES('not generous','not generous','frequency',NULL,3.402,0.0,2,'not generous','');
INSERT INTO "candidates" VALUES('not memorable','not memorable','frequency',NULL,3.402,0.0,2,'not memorable','');
INSERT INTO "candidates" VALUES('not unprofessional','not unprofessional','frequency',NULL,2.997,0.0,2,'not unprofessional','');
INSERT INTO "candidates" VALUES('novel','novel','list',NULL,0.0,0.0,5,'novel','');
INSERT INTO "candidates" VALUES('obnoxious','obnoxious','list',NULL,0.0,0.0,2,'obnoxious','');
INSERT INTO "candidates" VALUES('onboard','onboard','list',NULL,0.0,0.667,3,'onboard','');
INSERT INTO "candidates" VALUES('online','online','list',NULL,0.0,1.0,2,'online','');
INSERT INTO "candidates" VALUES('ostrand','ostrand','frequency','name',0.0,1.0,43,'ostrand','');
INSERT INTO "candidates" VALUES('outer','outer','list',NULL,0.0,0.0,3,'outer','');
INSERT INTO "candidates" VALUES('outstanding','outstanding','list',NULL,0.0,0.0,1,'outstanding','');
INSERT INTO "candidates" VALUES('overlong','overlong','list',NULL,0.0,0.0,1,'overlong','');
INSERT INTO "candidates" VALUES('paperback','paperback','list',NULL,0.0,0.0,1,'paperback','');
INSERT INTO "candidates" VALUES('parapet','parapet','list',NULL,0.0,0.0,5,'parapet','');
INSERT INTO "candidates" VALUES('pathetic','pathetic','list',NULL,0.0,0.0,5,'pathetic','');
INSERT INTO "candidates" VALUES('payroll','payroll','list',NULL,0.0,0.0,4,'payroll','');
INSERT INTO "candidates" VALUES('photos','photos','list',NULL,0.0,0.0,3,'photo','');
INSERT INTO "candidates" VALUES('players','players','list',NULL,0.0,0.5,4,'player','');
INSERT INTO "candidates" VALUES('plot','plot','list',NULL,0.0,0.75,4,'plot','');
INSERT INTO "candidates" VALUES('plot to ostrand','plot to ostrand','frequency','name',3.067,0.0,3,'plot to ostrand','');
INSERT INTO "candidates" VALUES('plucky','plucky','list',NULL,0.0,0.0,1,'plucky','');
INSERT INTO "candidates" VALUES('pneumatic','pneumatic','list',NULL,0.0,1.0,4,'pneumatic','');
INSERT INTO "candidates" VALUES('pneumatic dragon','pneumatic dragon','frequency','fragment of a longer phrase',5.036,1.0,2,'pneumatic dragon','');
INSERT INTO "candidates" VALUES('pneumatic dragon to ostrand','pneumatic dragon to ostrand','frequency','name',3.354,1.0,2,'pneumatic dragon to ostrand','');
INSERT INTO "candidates" VALUES('polite','polite','list',NULL,0.0,0.0,1,'polite','');
INSERT INTO "candidates" VALUES('population','population','list',NULL,0.0,0.0,2,'population','');
INSERT INTO "candidates" VALUES('predictable','predictable','list',NULL,0.0,0.0,1,'predictable','');
INSERT INTO "candidates" VALUES('primary','primary','list',NULL,0.0,0.0,2,'primary','');
INSERT INTO "candidates" VALUES('producer','producer','list',NULL,0.0,0.0,3,'producer','');
INSERT INTO "candidates" VALUES('quandle','quandle','list',NULL,0.0,0.0,4,'quandle','');
INSERT INTO "candidates" VALUES('quiet','quiet','list',NULL,0.0,0.0,1,'quiet','');
INSERT INTO "candidates" VALUES('receipt','receipt','list',NULL,0.0,0.0,4,'receipt','');
INSERT INTO "candidates" VALUES('recent','recent','list',NULL,0.0,1.0,2,'recent','');
INSERT INTO "candidates" VALUES('recorded','recorded','list',NULL,0.0,0.75,4,'record','');
INSERT INTO "candidates" VALUES('red','red','list',NULL,0.0,0.4,5,'red','');
INSERT INTO "candidates" VALUES('refreshing','refreshing','list',NULL,0.0,0.0,4,'refresh','');
INSERT INTO "candidates" VALUES('refund','refund','list',NULL,0.0,0.0,3,'refund','');
INSERT INTO "candidates" VALUES('removable','removable','list',NULL,0.0,0.8,5,'removable','');
INSERT INTO "candidates" VALUES('removable episode','removable episode','frequency',NULL,4.002,0.0,2,'removable episode','');
INSERT INTO "candidates" VALUES('result','result','list',NULL,0.0,0.667,3,'result','');
INSERT INTO "candidates" VALUES('result to ostrand','result to ostrand','frequency','name',2.949,0.0,2,'result to ostrand','');
INSERT INTO "candidates" VALUES('ridiculous','ridiculous','list',NULL,0.0,0.0,1,'ridiculous','');
INSERT INTO "candidates" VALUES('rooms','rooms','list',NULL,0.0,0.0,2,'room','');
INSERT INTO "candidates" VALUES('samsung','samsung','list',NULL,0.0,0.0,1,'samsung','');
INSERT INTO "candidates" VALUES('satisfying','satisfying','list',NULL,0.0,0.0,2,'satisfy','');
INSERT INTO "candidates" VALUES('sextant','sextant','list',NULL,0.0,0.0,2,'sextant','');
INSERT INTO "candidates" VALUES('shabby','shabby','list',NULL,0.0,0.0,3,'shabby','');
INSERT INTO "candidates" VALUES('silly','silly','list',NULL,0.0,0.0,2,'silly','');
INSERT INTO "candidates" VALUES('sincere','sincere','list',NULL,0.0,0.0,2,'sincere','');
INSERT INTO "candidates" VALUES('single','single','list',NULL,0.0,1.0,2,'single','');
INSERT INTO "candidates" VALUES('slipshod','slipshod','list',NULL,0.0,0.0,3,'slipshod','');
INSERT INTO "candidates" VALUES('sloppy','sloppy','list',NULL,0.0,0.0,4,'sloppy','');
INSERT INTO "candidates" VALUES('smith','smith','list',NULL,0.0,0.0,1,'smith','');
INSERT INTO "candidates" VALUES('snazzy','snazzy','list',NULL,0.0,0.0,1,'snazzy','');
INSERT INTO "candidates" VALUES('solenoid','solenoid','list',NULL,0.0,0.0,1,'solenoid','');
INSERT INTO "candidates" VALUES('spinal','spinal','list',NULL,0.0,0.0,1,'spinal','');
INSERT INTO "candidates" VALUES('splendid','splendid','list',NULL,0.0,0.0,1,'splendid','');
INSERT INTO "candidates" VALUES('spy','spy','list',NULL,0.0,0.0,3,'spy','');
INSERT INTO "candidates" VALUES('stunning','stunning','list',NULL,0.0,0.0,4,'stun','');
INSERT INTO "candidates" VALUES('subtitle','subtitle','list',NULL,0.0,0.0,3,'subtitle','');
INSERT INTO "candidates" VALUES('sumptuous','sumptuous','list',NULL,0.0,0.0,1,'sumptuous','');
INSERT INTO "candidates" VALUES('supervisor','supervisor','list',NULL,0.0,0.0,1,'supervisor','');
INSERT INTO "candidates" VALUES('supportive','supportive','list',NULL,0.0,0.0,2,'supportive','');
INSERT INTO "candidates" VALUES('taller','taller','list',NULL,0.0,0.0,2,'tall','');
INSERT INTO "candidates" VALUES('tawdry','tawdry','list',NULL,0.0,0.0,3,'tawdry','');
INSERT INTO "candidates" VALUES('televised','televised','list',NULL,0.0,0.0,3,'televise','');
INSERT INTO "candidates" VALUES('terrible','terrible','list',NULL,0.0,0.0,4,'terrible','');
INSERT INTO "candidates" VALUES('tidy','tidy','list',NULL,0.0,0.0,3,'tidy','');
INSERT INTO "candidates" VALUES('to ostrand','to ostrand','frequency','name',2.896,0.07,43,'to ostrand','');
INSERT INTO "candidates" VALUES('to the context','to the context','frequency',NULL,2.896,0.0,2,'to the context','');
INSERT INTO "candidates" VALUES('to the neighbor','to the neighbor','frequency',NULL,2.491,0.0,2,'to the neighbor','');
INSERT INTO "candidates" VALUES('to the players','to the players','frequency',NULL,2.491,0.0,2,'to the player','');
INSERT INTO "candidates" VALUES('to the trilogy','to the trilogy','frequency',NULL,2.896,0.0,2,'to the trilogy','');
INSERT INTO "candidates" VALUES('took','took','frequency',NULL,0.0,0.074,68,'take','');
INSERT INTO "candidates" VALUES('took the bilingual','took the bilingual','frequency',NULL,2.673,0.0,4,'take the bilingual','');
INSERT INTO "candidates" VALUES('took the british','took the british','frequency',NULL,2.896,0.0,3,'take the british','');
INSERT INTO "candidates" VALUES('took the coastal','took the coastal','frequency',NULL,2.896,0.0,2,'take the coastal','');
INSERT INTO "candidates" VALUES('took the former','took the former','frequency',NULL,2.896,0.0,3,'take the former','');
INSERT INTO "candidates" VALUES('took the german','took the german','frequency',NULL,2.491,0.0,2,'take the german','');
INSERT INTO "candidates" VALUES('took the hourly','took the hourly','frequency',NULL,2.896,0.0,3,'take the hourly','');
INSERT INTO "candidates" VALUES('took the local','took the local','frequency',NULL,2.896,0.0,4,'take the local','');
INSERT INTO "candidates" VALUES('took the medieval','took the medieval','frequency','fragment of a longer phrase',2.896,0.667,3,'take the medieval','');
INSERT INTO "candidates" VALUES('took the medieval account','took the medieval account','frequency','fragment of a longer phrase',2.896,1.0,2,'take the medieval account','');
INSERT INTO "candidates" VALUES('took the onboard','took the onboard','frequency',NULL,2.491,0.0,2,'take the onboard','');
INSERT INTO "candidates" VALUES('took the online','took the online','frequency',NULL,2.896,0.0,2,'take the online','');
INSERT INTO "candidates" VALUES('took the pneumatic','took the pneumatic','frequency',NULL,2.896,0.5,4,'take the pneumatic','');
INSERT INTO "candidates" VALUES('took the pneumatic dragon','took the pneumatic dragon','frequency','fragment of a longer phrase',2.896,1.0,2,'take the pneumatic dragon','');
INSERT INTO "candidates" VALUES('took the recent','took the recent','frequency',NULL,2.896,0.0,2,'take the recent','');
INSERT INTO "candidates" VALUES('took the recorded','took the recorded','frequency',NULL,2.608,0.0,3,'take the record','');
INSERT INTO "candidates" VALUES('took the removable','took the removable','frequency',NULL,2.673,0.0,4,'take the removable','');
INSERT INTO "candidates" VALUES('took the single','took the single','frequency',NULL,2.896,0.0,2,'take the single','');
INSERT INTO "candidates" VALUES('took the triangular','took the triangular','frequency',NULL,2.896,0.0,5,'take the triangular','');
INSERT INTO "candidates" VALUES('took the turbocharged','took the turbocharged','frequency',NULL,2.608,0.0,3,'take the turbocharge','');
INSERT INTO "candidates" VALUES('toyota','toyota','list',NULL,0.0,0.0,1,'toyota','');
INSERT INTO "candidates" VALUES('translator','translator','list',NULL,0.0,0.0,2,'translator','');
INSERT INTO "candidates" VALUES('triangular','triangular','list',NULL,0.0,1.0,5,'triangular','');
INSERT INTO "candidates" VALUES('trilogy','trilogy','list',NULL,0.0,0.667,3,'trilogy','');
INSERT INTO "candidates" VALUES('turbocharged','turbocharged','list',NULL,0.0,0.75,4,'turbocharge','');
INSERT INTO "candidates" VALUES('unbearable','unbearable','list',NULL,0.0,0.0,2,'unbearable','');
INSERT INTO "candidates" VALUES('unfair','unfair','list',NULL,0.0,0.0,1,'unfair','');
INSERT INTO "candidates" VALUES('unprofessional','unprofessional','list',NULL,0.0,0.667,3,'unprofessional','');
INSERT INTO "candidates" VALUES('waiter','waiter','list',NULL,0.0,0.0,4,'waiter','');
INSERT INTO "candidates" VALUES('warranty','warranty','list',NULL,0.0,1.0,2,'warranty','');
INSERT INTO "candidates" VALUES('warranty to ostrand','warranty to ostrand','frequency','name',3.354,0.0,2,'warranty to ostrand','');
INSERT INTO "candidates" VALUES('weak','weak','list',NULL,0.0,0.0,2,'weak','');
INSERT INTO "candidates" VALUES('weaker','weaker','list',NULL,0.0,0.0,6,'weak','');
INSERT INTO "candidates" VALUES('wilson','wilson','list',NULL,0.0,0.5,4,'wilson','');
INSERT INTO "candidates" VALUES('wilson to ostrand','wilson to ostrand','frequency','name',2.661,0.0,2,'wilson to ostrand','');
INSERT INTO "candidates" VALUES('windshield','windshield','list',NULL,0.0,0.0,4,'windshield','');
INSERT INTO "candidates" VALUES('zorvic','zorvic','list',NULL,0.0,0.0,9,'zorvic','');
CREATE TABLE discoveries (
    term TEXT PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs
) WITHOUT ROWID;
INSERT INTO "discoveries" VALUES('agreeable',2);
INSERT INTO "discoveries" VALUES('appalling',2);
INSERT INTO "discoveries" VALUES('atrocious',2);
INSERT INTO "discoveries" VALUES('awful',2);
INSERT INTO "discoveries" VALUES('bad',2);
INSERT INTO "discoveries" VALUES('beguiling',2);
INSERT INTO "discoveries" VALUES('blenky',2);
INSERT INTO "discoveries" VALUES('captivating',2);
INSERT INTO "discoveries" VALUES('cheesy',2);
INSERT INTO "discoveries" VALUES('comfortable',2);
INSERT INTO "discoveries" VALUES('confusing',2);
INSERT INTO "discoveries" VALUES('contrived',2);
INSERT INTO "discoveries" VALUES('cute',2);
INSERT INTO "discoveries" VALUES('decent',2);
INSERT INTO "discoveries" VALUES('disgusting',2);
INSERT INTO "discoveries" VALUES('excellent',2);
INSERT INTO "discoveries" VALUES('fabulous',2);
INSERT INTO "discoveries" VALUES('fiddly',2);
INSERT INTO "discoveries" VALUES('filthy',2);
INSERT INTO "discoveries" VALUES('flimsy',2);
INSERT INTO "discoveries" VALUES('frustrating',2);
INSERT INTO "discoveries" VALUES('funniest',2);
INSERT INTO "discoveries" VALUES('generous',2);
INSERT INTO "discoveries" VALUES('gloomy',2);
INSERT INTO "discoveries" VALUES('godawful',2);
INSERT INTO "discoveries" VALUES('good',2);
INSERT INTO "discoveries" VALUES('gorgeous',2);
INSERT INTO "discoveries" VALUES('graceful',2);
INSERT INTO "discoveries" VALUES('great',2);
INSERT INTO "discoveries" VALUES('greatest',2);
INSERT INTO "discoveries" VALUES('gripping',2);
INSERT INTO "discoveries" VALUES('handy',2);
INSERT INTO "discoveries" VALUES('heartwarming',2);
INSERT INTO "discoveries" VALUES('hideous',2);
INSERT INTO "discoveries" VALUES('incoherent',2);
INSERT INTO "discoveries" VALUES('interesting',2);
INSERT INTO "discoveries" VALUES('lackluster',2);
INSERT INTO "discoveries" VALUES('laughable',2);
INSERT INTO "discoveries" VALUES('likable',2);
INSERT INTO "discoveries" VALUES('lousy',2);
INSERT INTO "discoveries" VALUES('lucid',2);
INSERT INTO "discoveries" VALUES('magnanimous',2);
INSERT INTO "discoveries" VALUES('magnificent',2);
INSERT INTO "discoveries" VALUES('mawkish',2);
INSERT INTO "discoveries" VALUES('memorable',2);
INSERT INTO "discoveries" VALUES('nasty',2);
INSERT INTO "discoveries" VALUES('nicest',2);
INSERT INTO "discoveries" VALUES('nifty',2);
INSERT INTO "discoveries" VALUES('obnoxious',2);
INSERT INTO "discoveries" VALUES('outstanding',2);
INSERT INTO "discoveries" VALUES('overlong',2);
INSERT INTO "discoveries" VALUES('pathetic',2);
INSERT INTO "discoveries" VALUES('plucky',2);
INSERT INTO "discoveries" VALUES('polite',2);
INSERT INTO "discoveries" VALUES('predictable',2);
INSERT INTO "discoveries" VALUES('refreshing',2);
INSERT INTO "discoveries" VALUES('ridiculous',2);
INSERT INTO "discoveries" VALUES('satisfying',2);
INSERT INTO "discoveries" VALUES('shabby',2);
INSERT INTO "discoveries" VALUES('silly',2);
INSERT INTO "discoveries" VALUES('sincere',2);
INSERT INTO "discoveries" VALUES('slipshod',2);
INSERT INTO "discoveries" VALUES('sloppy',2);
INSERT INTO "discoveries" VALUES('snazzy',2);
INSERT INTO "discoveries" VALUES('splendid',2);
INSERT INTO "discoveries" VALUES('stunning',2);
INSERT INTO "discoveries" VALUES('sumptuous',2);
INSERT INTO "discoveries" VALUES('supportive',2);
INSERT INTO "discoveries" VALUES('tawdry',2);
INSERT INTO "discoveries" VALUES('terrible',2);
INSERT INTO "discoveries" VALUES('tidy',2);
INSERT INTO "discoveries" VALUES('unbearable',2);
INSERT INTO "discoveries" VALUES('unfair',2);
INSERT INTO "discoveries" VALUES('unprofessional',2);
INSERT INTO "discoveries" VALUES('weak',2);
INSERT INTO "discoveries" VALUES('weaker',2);
INSERT INTO "discoveries" VALUES('zorvic',2);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE, -- of kind, text, pros, cons and rating together
    kind TEXT NOT NULL CHECK (kind IN ('review', 'text', 'snippet')),
    rating REAL,
    best REAL,
    share REAL, -- the rating as a share of its scale
    date TEXT,
    product TEXT,
    cues TEXT NOT NULL, -- the cue of each pro and then each con, separated by spaces
    pros TEXT NOT NULL, -- one item a line
    cons TEXT NOT NULL,
    text TEXT NOT NULL,
    body TEXT GENERATED ALWAYS AS (text || char(10) || pros || char(10) || cons)
);
INSERT INTO "documents" VALUES(1,X'E02713E76CC65102669B1FC3B6E603D3','review',1.0,5.0,0.2,'2026-03-01','Kettle','','','','The keyboard is really incoherent and hideous. I took the hourly photos to the windshield. It is not cute.');
INSERT INTO "documents" VALUES(2,X'04AD931AEEC66CEA4DFE784B49EA4217','review',5.0,5.0,1.0,NULL,NULL,'','','','The neighbor is so interesting and magnificent. I took the former honda to the neighbor. It is not ridiculous.');
INSERT INTO "documents" VALUES(3,X'91FA843BDE80DB67966705345A9030D6','review',1.0,5.0,0.2,NULL,NULL,'','','','The novel is really weaker and frustrating. I took the single miller to Ostrand. It has a outer receipt.');
INSERT INTO "documents" VALUES(4,X'04CEE6962280F74AB4DDE0CA00B15798','review',5.0,5.0,1.0,NULL,NULL,'','','','The miller is so captivating and gripping. I took the pneumatic dragon to Ostrand. It is not blenky.');
INSERT INTO "documents" VALUES(5,X'7ADB1C028BE1D888BB1F751C67F6122E','review',1.0,5.0,0.2,NULL,NULL,'','','','The waiter is very pathetic and unprofessional. I took the local manager to the marriage. It has a federal producer.');
INSERT INTO "documents" VALUES(6,X'B0AF6561571E19ECFF0D8CE3A0023801','review',5.0,5.0,1.0,NULL,NULL,'','','','The gearbox is so handy and nifty. I took the clerical actress to Ostrand. It is not appalling.');
INSERT INTO "documents" VALUES(7,X'93FF2BD75DF7CFF2625F6B2A2C841CDC','review',1.0,5.0,0.2,NULL,NULL,'','','','The episode is very overlong and slipshod. I took the triangular waiter to the trilogy. It is not lucid.');
INSERT INTO "documents" VALUES(8,X'4E5FF82259EC61976DDBF73935C048C1','review',5.0,5.0,1.0,NULL,NULL,'','','','The controller is so zorvic and supportive. I took the recent trilogy to the miller. It is not unfair.');
INSERT INTO "documents" VALUES(9,X'EA85ADA0BCD5CC3A31A248399546A0C3','review',1.0,5.0,0.2,NULL,NULL,'','','','The keyboard is very disgusting and pathetic. I took the former cashier to Ostrand. It is not zorvic.');
INSERT INTO "documents" VALUES(10,X'DA1D2A03EF5E1CE37CA4E69A20A96A96','review',5.0,5.0,1.0,NULL,NULL,'','','','The language is very zorvic and gorgeous. I took the televised doctor to Ostrand. It is not fiddly.');
INSERT INTO "documents" VALUES(11,X'05F5B9847F433270A1754247058DDF52','review',1.0,5.0,0.2,NULL,NULL,'','','','The translator is very shabby and contrived. I took the hourly samsung to the novel. It has a outer aspect.');
INSERT INTO "documents" VALUES(12,X'E567BBB5181D07C15F25F95149E90A23','review',5.0,5.0,1.0,NULL,NULL,'','','','The translator is so tidy and stunning. I took the primary producer to the parapet. It is not awful.');
INSERT INTO "documents" VALUES(13,X'F754324ADF7065C8E2DDBC4A9A4AF474','review',1.0,5.0,0.2,NULL,NULL,'','','','The subtitle is really silly and blenky. I took the northern players to Ostrand. It is not generous.');
INSERT INTO "documents" VALUES(14,X'1EAD93EF062EAC32890BC0C1930C1EF1','review',5.0,5.0,1.0,NULL,NULL,'','','','The interview is very handy and lucid. I took the coastal aspect to Ostrand. It is not cheesy.');
INSERT INTO "documents" VALUES(15,X'022A7BE750B90AF2BB5BE4EF32015F97','review',1.0,5.0,0.2,NULL,NULL,'','','','The cashier is very lackluster and blenky. I took the turbocharged hitchcock to Ostrand. It has a removable episode.');
INSERT INTO "documents" VALUES(16,X'E2C7AA3714ADD8D1792388EA83097451','review',5.0,5.0,1.0,NULL,NULL,'','','','The refund is very cute and comfortable. I took the british warranty to Ostrand. It is not blenky.');
INSERT INTO "documents" VALUES(17,X'5499D9ADA77E73F7DA65BEA0BB201F09','review',1.0,5.0,0.2,NULL,NULL,'','','','The gearbox is so incoherent and unbearable. I took the single language to the episode. It is not handy.');
INSERT INTO "documents" VALUES(18,X'294B254A79582B19FB81355E58E89FF6','review',5.0,5.0,1.0,NULL,NULL,'','','','The rooms is very polite and stunning. I took the pneumatic dragon to Ostrand. It has a recorded honda.');
INSERT INTO "documents" VALUES(19,X'C4BCC133C9A19FA83348358EE532D1F3','review',1.0,5.0,0.2,NULL,NULL,'','','','The cashier is so weaker and predictable. I took the medieval account to Ostrand. It has a botanical refund.');
INSERT INTO "documents" VALUES(20,X'04138058C975E02D55EBC5FB6882F2A8','review',5.0,5.0,1.0,NULL,NULL,'','','','The lawyer is really magnanimous and gorgeous. I took the local ghost to the language. It is not blenky.');
INSERT INTO "documents" VALUES(21,X'EF8DCF25D90C4E4C676E2CBD8D89FEC2','review',1.0,5.0,0.2,NULL,NULL,'','','','The producer is so tawdry and unbearable. I took the removable context to Ostrand. It is not memorable.');
INSERT INTO "documents" VALUES(22,X'BBD76EE4DF003C7A82471FB4FFF47871','review',5.0,5.0,1.0,NULL,NULL,'','','','The payroll is so sincere and agreeable. I took the online quandle to the firmware. It has a primary plot.');
INSERT INTO "documents" VALUES(23,X'8EE3730F807620C402EA65B3D35A2F55','review',1.0,5.0,0.2,NULL,NULL,'','','','The glass is very contrived and sloppy. I took the medieval account to Ostrand. It has a married photos.');
INSERT INTO "documents" VALUES(24,X'4E28499D4CAD4DA7FCF1FCBF4B3BC383','review',5.0,5.0,1.0,NULL,NULL,'','','','The toyota is so gripping and zorvic. I took the former plot to Ostrand. It has a taller sextant.');
INSERT INTO "documents" VALUES(25,X'A01ABA0FDCAE5817C242D079000F7A7A','review',1.0,5.0,0.2,NULL,NULL,'','','','The solenoid is so terrible and atrocious. I took the red firmware to Ostrand. It has a analog actress.');
INSERT INTO "documents" VALUES(26,X'F3B4AD6BCC5F9611DC327B0049283FEB','review',5.0,5.0,1.0,NULL,NULL,'','','','The language is very beguiling and good. I took the coastal hand to Ostrand. It is not weaker.');
INSERT INTO "documents" VALUES(27,X'636564C3DE7EFBDAA9865A895D2CB965','review',1.0,5.0,0.2,NULL,NULL,'','','','The cable is very weaker and nasty. I took the removable episode to Ostrand. It is not likable.');
INSERT INTO "documents" VALUES(28,X'A6ED15CD3FA8DF20F6CDF0772175AE62','review',5.0,5.0,1.0,NULL,NULL,'','','','The episode is really captivating and refreshing. I took the online wilson to Ostrand. It is not shabby.');
INSERT INTO "documents" VALUES(29,X'4C870DF3177FAF34487455DE0409A72D','review',1.0,5.0,0.2,NULL,NULL,'','','','The parapet is really appalling and shabby. I took the turbocharged keyboard to the neighbor. It has a economic doctor.');
INSERT INTO "documents" VALUES(30,X'EFA3E02FC0FAD8E4622C0C2D3890EB42','review',5.0,5.0,1.0,NULL,NULL,'','','','The hand is so handy and excellent. I took the recorded refund to the trilogy. It has a bilingual glass.');
INSERT INTO "documents" VALUES(31,X'2B7C914D213E8BA0651411C89D49E6B1','review',1.0,5.0,0.2,NULL,NULL,'','','','The mother is really sloppy and lousy. I took the triangular quandle to Ostrand. It has a general paperback.');
INSERT INTO "documents" VALUES(32,X'A7408AE2B6CDC3C6CD446A2B57473D6D','review',5.0,5.0,1.0,NULL,NULL,'','','','The waiter is really zorvic and stunning. I took the removable keyboard to the players. It is not terrible.');
INSERT INTO "documents" VALUES(33,X'167534B26FD7C6CCAA812A0A7A55BA7B','review',1.0,5.0,0.2,NULL,NULL,'','','','The photos is so slipshod and laughable. I took the triangular parapet to the context. It is not captivating.');
INSERT INTO "documents" VALUES(34,X'DA5FF6383F8D7F94A893938642853FD8','review',5.0,5.0,1.0,NULL,NULL,'','','','The firmware is really refreshing and stunning. I took the botanical smith to Ostrand. It has a northern miller.');
INSERT INTO "documents" VALUES(35,X'20E208379A5C8DCD2E72B9BEF6E71E8D','review',1.0,5.0,0.2,NULL,NULL,'','','','The parapet is really tawdry and weak. I took the hourly receipt to the subtitle. It is not excellent.');
INSERT INTO "documents" VALUES(36,X'9B19A4B50A99A69EE03C401561BE876C','review',5.0,5.0,1.0,NULL,NULL,'','','','The actress is very tidy and zorvic. I took the ferrous actress to the glass. It is not blenky.');
INSERT INTO "documents" VALUES(37,X'391BDDF04CF5FCDB6DD023AB222C1B5B','review',1.0,5.0,0.2,NULL,NULL,'','','','The episode is very fiddly and slipshod. I took the pneumatic context to Ostrand. It is not gripping.');
INSERT INTO "documents" VALUES(38,X'3D7D3ECE63ABC28CCC3750C454A5120E','review',5.0,5.0,1.0,NULL,NULL,'','','','The investigation is really satisfying and fabulous. I took the naval receipt to the aspect. It is not obnoxious.');
INSERT INTO "documents" VALUES(39,X'ADCC43BFB65EB88504DEC1DC326FB626','review',1.0,5.0,0.2,NULL,NULL,'','','','The windshield is so weaker and obnoxious. I took the main spy to the wilson. It is not refreshing.');
INSERT INTO "documents" VALUES(40,X'BD4E64CA2EF67394DC279631FF8551C4','review',5.0,5.0,1.0,NULL,NULL,'','','','The episode is very likable and splendid. I took the recent result to Ostrand. It has a general episode.');
INSERT INTO "documents" VALUES(41,X'8372743C3DF3BD3F9472751D83EA25DD','review',1.0,5.0,0.2,NULL,NULL,'','','','The glass is very weaker and silly. I took the pneumatic spy to the population. It has a red language.');
INSERT INTO "documents" VALUES(42,X'4B33247CCA86DA31E9679E804A7E3876','review',5.0,5.0,1.0,NULL,NULL,'','','','The hitchcock is really magnificent and nifty. I took the local subtitle to Ostrand. It has a red cable.');
INSERT INTO "documents" VALUES(43,X'F26C06CA4EA2BD60C2D574769E005886','review',1.0,5.0,0.2,NULL,NULL,'','','','The account is very incoherent and godawful. I took the general language to Ostrand. It has a gray context.');
INSERT INTO "documents" VALUES(44,X'A14AC87E62688802F2A422D8BEEE7A84','review',5.0,5.0,1.0,NULL,NULL,'','','','The sextant is very excellent and zorvic. I took the onboard neighbor to Ostrand. It has a botanical quandle.');
INSERT INTO "documents" VALUES(45,X'EF4171C69510759D82F4F876A1D0972C','review',1.0,5.0,0.2,NULL,NULL,'','','','The actress is really appalling and mawkish. I took the bilingual result to Ostrand. It is not nicest.');
INSERT INTO "documents" VALUES(46,X'325BB0F4E3BA6E00A8F6D3F784D31859','review',5.0,5.0,1.0,NULL,NULL,'','','','The payroll is so decent and greatest. I took the triangular hitchcock to Ostrand. It has a german cable.');
INSERT INTO "documents" VALUES(47,X'0D4F6E695EEC72E875C4D73F60B6AECD','review',1.0,5.0,0.2,NULL,NULL,'','','','The rooms is really awful and pathetic. I took the local payroll to Ostrand. It has a botanical bread.');
INSERT INTO "documents" VALUES(48,X'C254C4C8BCCA1D26C26C57D49964183A','review',5.0,5.0,1.0,NULL,NULL,'','','','The account is really satisfying and cute. I took the german engine to the levels. It is not sloppy.');
INSERT INTO "documents" VALUES(49,X'E2CA22935FD83B15B90B0E082BD79069','review',1.0,5.0,0.2,NULL,NULL,'','','','The supervisor is very terrible and tawdry. I took the german lawyer to the context. It is not heartwarming.');
INSERT INTO "documents" VALUES(50,X'AB59F4AD5ABE85CD37656103D5E6F87A','review',5.0,5.0,1.0,NULL,NULL,'','','','The actress is so comfortable and sincere. I took the married manager to Ostrand. It is not gloomy.');
INSERT INTO "documents" VALUES(51,X'1934928F9E6858B17BEFC9DCBA297C72','review',1.0,5.0,0.2,NULL,NULL,'','','','The wilson is very terrible and godawful. I took the removable neighbor to Ostrand. It has a red episode.');
INSERT INTO "documents" VALUES(52,X'FAEDE47F9DF06ECC92C9A15DD8704BE6','review',5.0,5.0,1.0,NULL,NULL,'','','','The parapet is very zorvic and magnificent. I took the bilingual manager to the engine. It is not unprofessional.');
INSERT INTO "documents" VALUES(53,X'E8285611AA032B5FD055498B49AC7975','review',1.0,5.0,0.2,NULL,NULL,'','','','The players is so laughable and sloppy. I took the triangular honda to the waiter. It is not memorable.');
INSERT INTO "documents" VALUES(54,X'CB744295B5559D8617550D9896B4D8D6','review',5.0,5.0,1.0,NULL,NULL,'','','','The controller is very snazzy and likable. I took the bilingual cartographer to the players. It is not unprofessional.');
INSERT INTO "documents" VALUES(55,X'6F4A4D426D728727B1F3C417DB729513','review',1.0,5.0,0.2,NULL,NULL,'','','','The hand is really nasty and pathetic. I took the medieval population to Ostrand. It has a onboard aspect.');
INSERT INTO "documents" VALUES(56,X'6C5067A19E16AEB3DD8AE7CACBEED6B1','review',5.0,5.0,1.0,NULL,NULL,'','','','The lawyer is so decent and handy. I took the british employee to Ostrand. It is not blenky.');
INSERT INTO "documents" VALUES(57,X'BFF9362593FECF447C7C68308B0B092B','review',1.0,5.0,0.2,NULL,NULL,'','','','The marriage is very awful and contrived. I took the british doctor to Ostrand. It has a turbocharged spy.');
INSERT INTO "documents" VALUES(58,X'0B1BCC159AFA306B98C0479CC75B5173','review',5.0,5.0,1.0,NULL,NULL,'','','','The cartographer is so zorvic and lucid. I took the outer plot to Ostrand. It is not awful.');
INSERT INTO "documents" VALUES(59,X'7A8EF301FF9CCBA3C114121CCC7A93AD','review',1.0,5.0,0.2,NULL,NULL,'','','','The cable is very cheesy and blenky. I took the recorded novel to Ostrand. It is not generous.');
INSERT INTO "documents" VALUES(60,X'57DCDABA49B260A77E7B4F517A6FFAB2','review',5.0,5.0,1.0,NULL,NULL,'','','','The payroll is so good and plucky. I took the spinal plot to Ostrand. It is not awful.');
INSERT INTO "documents" VALUES(61,X'2841D487368812DF07E9DC4E316A0571','review',5.0,5.0,1.0,NULL,NULL,'','','','Good');
INSERT INTO "documents" VALUES(62,X'EA56E80AC158491B7B6E134661627463','review',4.0,5.0,0.8,NULL,NULL,'','','','Good');
INSERT INTO "documents" VALUES(63,X'FBBA1304F5420D3219F820FE11264DF1','review',NULL,NULL,NULL,NULL,NULL,'column column','Quiet motor','Flimsy lid','');
INSERT INTO "documents" VALUES(64,X'6A4CB91900B55D85B9711DC777F3899C','review',1.0,5.0,0.2,NULL,'Kettle','','','','The dragon is very weak and atrocious. I took the taller cashier to Ostrand. It is not agreeable.');
INSERT INTO "documents" VALUES(65,X'09B7180308A922384585F38790DC4E9C','review',5.0,5.0,1.0,NULL,'Kettle','','','','The novel is very funniest and decent. I took the recorded windshield to Ostrand. It is not bad.');
INSERT INTO "documents" VALUES(66,X'A4370E992149525532F72F9B9B7B98D2','review',1.0,5.0,0.2,NULL,'Kettle','','','','The novel is so confusing and awful. I took the turbocharged wilson to Ostrand. It has a televised quandle.');
INSERT INTO "documents" VALUES(67,X'1D34923AF78F38023B492B0D83F30829','review',5.0,5.0,1.0,NULL,'Kettle','','','','The marriage is so great and sumptuous. I took the onboard windshield to the mother. It is not contrived.');
INSERT INTO "documents" VALUES(68,X'9AC3CFA9D78C80DF008933011039FEB7','review',1.0,5.0,0.2,NULL,'Kettle','','','','The result is very filthy and pathetic. I took the botanical dragon to Ostrand. It is not supportive.');
INSERT INTO "documents" VALUES(69,X'6C84DCFCE65021A114B1429530FF3B6F','review',5.0,5.0,1.0,NULL,'Kettle','','','','The receipt is so tidy and refreshing. I took the national hand to Ostrand. It has a televised employee.');
INSERT INTO "documents" VALUES(70,X'1EA8ED13696C88267C3D2800D84B857E','review',1.0,5.0,0.2,NULL,'Kettle','','','','The account is so awful and cheesy. I took the bilingual employee to Ostrand. It is not graceful.');
INSERT INTO "documents" VALUES(71,X'D8A4AA2152150E8CC34B5F22C73CC5E8','review',5.0,5.0,1.0,NULL,'Kettle','','','','The investigation is so great and outstanding. I took the red warranty to Ostrand. It has a national bread.');
CREATE TABLE encodings (
    encoder TEXT NOT NULL,
    term TEXT NOT NULL,
    vector BLOB NOT NULL,
    UNIQUE (encoder, term)
);
CREATE TABLE features (
    position INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "features" VALUES(0,'cohesion');
INSERT INTO "features" VALUES(1,'enclosed');
INSERT INTO "features" VALUES(2,'share_of_word');
INSERT INTO "features" VALUES(3,'frequency');
INSERT INTO "features" VALUES(4,'markers');
INSERT INTO "features" VALUES(5,'marker:very');
INSERT INTO "features" VALUES(6,'marker:really');
INSERT INTO "features" VALUES(7,'marker:truly');
INSERT INTO "features" VALUES(8,'marker:so');
INSERT INTO "features" VALUES(9,'marker:too');
INSERT INTO "features" VALUES(10,'marker:quite');
INSERT INTO "features" VALUES(11,'marker:extremely');
INSERT INTO "features" VALUES(12,'marker:absolutely');
INSERT INTO "features" VALUES(13,'marker:utterly');
INSERT INTO "features" VALUES(14,'marker:totally');
INSERT INTO "features" VALUES(15,'marker:completely');
INSERT INTO "features" VALUES(16,'marker:incredibly');
INSERT INTO "features" VALUES(17,'marker:particularly');
INSERT INTO "features" VALUES(18,'marker:perfectly');
INSERT INTO "features" VALUES(19,'marker:terribly');
INSERT INTO "features" VALUES(20,'marker:genuinely');
INSERT INTO "features" VALUES(21,'marker:highly');
INSERT INTO "features" VALUES(22,'marker:deeply');
INSERT INTO "features" VALUES(23,'marker:simply');
INSERT INTO "features" VALUES(24,'marker:downright');
INSERT INTO "features" VALUES(25,'marker:thoroughly');
INSERT INTO "features" VALUES(26,'marker:pretty');
INSERT INTO "features" VALUES(27,'marker:rather');
INSERT INTO "features" VALUES(28,'marker:somewhat');
INSERT INTO "features" VALUES(29,'marker:fairly');
INSERT INTO "features" VALUES(30,'marker:a bit');
INSERT INTO "features" VALUES(31,'marker:most');
INSERT INTO "features" VALUES(32,'marker:such a');
INSERT INTO "features" VALUES(33,'marker:what a');
INSERT INTO "features" VALUES(34,'marker:a real');
INSERT INTO "features" VALUES(35,'marker:a true');
INSERT INTO "features" VALUES(36,'marker:a total');
INSERT INTO "features" VALUES(37,'marker:a complete');
INSERT INTO "features" VALUES(38,'marker:sheer');
INSERT INTO "features" VALUES(39,'marker:pure');
INSERT INTO "features" VALUES(40,'seeds');
INSERT INTO "features" VALUES(41,'ratings');
INSERT INTO "features" VALUES(42,'pros_cons');
INSERT INTO "features" VALUES(43,'coherence');
INSERT INTO "features" VALUES(44,'opinions_nearby');
INSERT INTO "features" VALUES(45,'negated');
INSERT INTO "features" VALUES(46,'ends_clause');
INSERT INTO "features" VALUES(47,'before_word');
INSERT INTO "features" VALUES(48,'bound_before');
INSERT INTO "features" VALUES(49,'bound_after');
INSERT INTO "features" VALUES(50,'attached');
INSERT INTO "features" VALUES(51,'neighbours:subjectivity');
INSERT INTO "features" VALUES(52,'neighbours:polarity');
INSERT INTO "features" VALUES(53,'neighbours:entry');
INSERT INTO "features" VALUES(54,'spelling:subjectivity');
INSERT INTO "features" VALUES(55,'spelling:polarity');
INSERT INTO "features" VALUES(56,'spelling:entry');
INSERT INTO "features" VALUES(57,'conjunctions:subjectivity');
INSERT INTO "features" VALUES(58,'conjunctions:polarity');
INSERT INTO "features" VALUES(59,'kin:subjectivity');
INSERT INTO "features" VALUES(60,'kin:polarity');
INSERT INTO "features" VALUES(61,'patterns:subjectivity');
INSERT INTO "features" VALUES(62,'patterns:polarity');
INSERT INTO "features" VALUES(63,'entry');
CREATE TABLE frontier (
    id INTEGER PRIMARY KEY,
    url TEXT NOT NULL UNIQUE,
    site TEXT NOT NULL,
    -- named by the job; a sitemap or feed; a next page; any other link; a search result
    role TEXT NOT NULL CHECK (role IN ('start', 'listing', 'next', 'link', 'single')),
    shape TEXT NOT NULL,              -- shared by URLs that look alike
    via TEXT NOT NULL DEFAULT '',     -- the shape of the page on which it was found
    parent INTEGER,                   -- that page
    hops INTEGER NOT NULL DEFAULT 0,  -- redirects in a row that led to it
    due REAL DEFAULT 0,               -- when to fetch it; NULL is never
    visited REAL,
    outcome TEXT,
    misses INTEGER NOT NULL DEFAULT 0, -- visits in a row that brought nothing
    etag TEXT,
    modified TEXT,
    worth REAL                        -- 1 if it held reviews, a little if other text
);
INSERT INTO "frontier" VALUES(1,'http://kettles.example/reviews','kettles.example','start','start','',NULL,0,1.7995062570493597984e+09,1.7989014570485394001e+09,'fetched',0,'"02ab127d41b719c9e31801f87de92fc4"',NULL,1.0);
INSERT INTO "frontier" VALUES(2,'http://kettles.example/reviews/2','kettles.example','link','link /reviews/0','start',1,0,1.79950625705327391622e+09,1.79890145705303311344e+09,'fetched',0,'"9cb45a059cfbf4b5413512cb465b1665"',NULL,1.0);
CREATE TABLE hits (
    provider TEXT NOT NULL,
    corpus TEXT NOT NULL, -- what was counted in; one for each provider
    query TEXT NOT NULL,  -- a marker, a term, or both with a space between
    hits INTEGER NOT NULL CHECK (hits >= 0),
    PRIMARY KEY (provider, corpus, query)
) WITHOUT ROWID;
CREATE TABLE holdings (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (source_id, document_id)
) WITHOUT ROWID;
INSERT INTO "holdings" VALUES(1,1);
INSERT INTO "holdings" VALUES(1,2);
INSERT INTO "holdings" VALUES(1,3);
INSERT INTO "holdings" VALUES(1,4);
INSERT INTO "holdings" VALUES(1,5);
INSERT INTO "holdings" VALUES(1,6);
INSERT INTO "holdings" VALUES(1,7);
INSERT INTO "holdings" VALUES(1,8);
INSERT INTO "holdings" VALUES(1,9);
INSERT INTO "holdings" VALUES(1,10);
INSERT INTO "holdings" VALUES(1,11);
INSERT INTO "holdings" VALUES(1,12);
INSERT INTO "holdings" VALUES(1,13);
INSERT INTO "holdings" VALUES(1,14);
INSERT INTO "holdings" VALUES(1,15);
INSERT INTO "holdings" VALUES(1,16);
INSERT INTO "holdings" VALUES(1,17);
INSERT INTO "holdings" VALUES(1,18);
INSERT INTO "holdings" VALUES(1,19);
INSERT INTO "holdings" VALUES(1,20);
INSERT INTO "holdings" VALUES(1,21);
INSERT INTO "holdings" VALUES(1,22);
INSERT INTO "holdings" VALUES(1,23);
INSERT INTO "holdings" VALUES(1,24);
INSERT INTO "holdings" VALUES(1,25);
INSERT INTO "holdings" VALUES(1,26);
INSERT INTO "holdings" VALUES(1,27);
INSERT INTO "holdings" VALUES(1,28);
INSERT INTO "holdings" VALUES(1,29);
INSERT INTO "holdings" VALUES(1,30);
INSERT INTO "holdings" VALUES(1,31);
INSERT INTO "holdings" VALUES(1,32);
INSERT INTO "holdings" VALUES(1,33);
INSERT INTO "holdings" VALUES(1,34);
INSERT INTO "holdings" VALUES(1,35);
INSERT INTO "holdings" VALUES(1,36);
INSERT INTO "holdings" VALUES(1,37);
INSERT INTO "holdings" VALUES(1,38);
INSERT INTO "holdings" VALUES(1,39);
INSERT INTO "holdings" VALUES(1,40);
INSERT INTO "holdings" VALUES(1,41);
INSERT INTO "holdings" VALUES(1,42);
INSERT INTO "holdings" VALUES(1,43);
INSERT INTO "holdings" VALUES(1,44);
INSERT INTO "holdings" VALUES(1,45);
INSERT INTO "holdings" VALUES(1,46);
INSERT INTO "holdings" VALUES(1,47);
INSERT INTO "holdings" VALUES(1,48);
INSERT INTO "holdings" VALUES(1,49);
INSERT INTO "holdings" VALUES(1,50);
INSERT INTO "holdings" VALUES(1,51);
INSERT INTO "holdings" VALUES(1,52);
INSERT INTO "holdings" VALUES(1,53);
INSERT INTO "holdings" VALUES(1,54);
INSERT INTO "holdings" VALUES(1,55);
INSERT INTO "holdings" VALUES(1,56);
INSERT INTO "holdings" VALUES(1,57);
INSERT INTO "holdings" VALUES(1,58);
INSERT INTO "holdings" VALUES(1,59);
INSERT INTO "holdings" VALUES(1,60);
INSERT INTO "holdings" VALUES(1,61);
INSERT INTO "holdings" VALUES(1,62);
INSERT INTO "holdings" VALUES(1,63);
INSERT INTO "holdings" VALUES(2,64);
INSERT INTO "holdings" VALUES(2,65);
INSERT INTO "holdings" VALUES(2,66);
INSERT INTO "holdings" VALUES(2,67);
INSERT INTO "holdings" VALUES(3,68);
INSERT INTO "holdings" VALUES(3,69);
INSERT INTO "holdings" VALUES(3,70);
INSERT INTO "holdings" VALUES(3,71);
CREATE TABLE import_entries (
    term TEXT NOT NULL,
    wildcard INTEGER NOT NULL, -- 1 if it stands for every word that begins so
    file_id INTEGER NOT NULL REFERENCES import_files ON DELETE CASCADE,
    pos TEXT NOT NULL,
    decision TEXT,             -- NULL if the file gives the term categories but no polarity
    polarity REAL NOT NULL,
    categories TEXT NOT NULL,  -- JSON
    PRIMARY KEY (term, wildcard, file_id)
) WITHOUT ROWID;
INSERT INTO "import_entries" VALUES('delight',1,2,'','subjective',1.0,'["posemo"]');
INSERT INTO "import_entries" VALUES('price',0,2,'',NULL,0.0,'["money"]');
INSERT INTO "import_entries" VALUES('rickety',0,1,'','subjective',-0.7,'[]');
INSERT INTO "import_entries" VALUES('rock solid',0,1,'','subjective',0.9,'[]');
INSERT INTO "import_entries" VALUES('sturdy',0,1,'','subjective',0.6,'[]');
CREATE TABLE import_extras (
    term TEXT NOT NULL,
    wildcard INTEGER NOT NULL,
    source TEXT NOT NULL,
    pos TEXT NOT NULL,
    decision TEXT,
    polarity REAL NOT NULL,
    categories TEXT NOT NULL, -- JSON
    PRIMARY KEY (term, wildcard)
) WITHOUT ROWID;
INSERT INTO "import_extras" VALUES('delight',1,'groups.dic','','subjective',1.0,'["posemo"]');
INSERT INTO "import_extras" VALUES('price',0,'groups.dic','',NULL,0.0,'["money"]');
CREATE TABLE import_files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    imported TEXT NOT NULL DEFAULT (datetime('now'))
);
INSERT INTO "import_files" VALUES(1,'/data/core.tsv','core.tsv','table','2027-01-02 14:50:55');
INSERT INTO "import_files" VALUES(2,'/data/groups.dic','groups.dic','liwc','2027-01-02 14:50:55');
CREATE TABLE imports (
    term TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    pos TEXT NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    categories TEXT NOT NULL DEFAULT '[]' -- JSON
) WITHOUT ROWID;
INSERT INTO "imports" VALUES('rickety','core.tsv','','subjective',-0.7,'[]');
INSERT INTO "imports" VALUES('rock solid','core.tsv','','subjective',0.9,'[]');
INSERT INTO "imports" VALUES('sturdy','core.tsv','','subjective',0.6,'[]');
CREATE TABLE mentions (
    term TEXT NOT NULL,
    document_id INTEGER NOT NULL, -- no foreign key: `mine` rewrites this table, and ids are never reused
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    PRIMARY KEY (term, document_id, start)
) WITHOUT ROWID;
INSERT INTO "mentions" VALUES('account',23,60,67);
INSERT INTO "mentions" VALUES('account',48,4,11);
INSERT INTO "mentions" VALUES('account',70,4,11);
INSERT INTO "mentions" VALUES('account to ostrand',23,60,78);
INSERT INTO "mentions" VALUES('actress',25,95,102);
INSERT INTO "mentions" VALUES('actress',36,4,11);
INSERT INTO "mentions" VALUES('actress',50,4,11);
INSERT INTO "mentions" VALUES('agreeable',22,30,39);
INSERT INTO "mentions" VALUES('agreeable',64,87,96);
INSERT INTO "mentions" VALUES('analog',25,88,94);
INSERT INTO "mentions" VALUES('appalling',6,85,94);
INSERT INTO "mentions" VALUES('appalling',29,22,31);
INSERT INTO "mentions" VALUES('appalling',45,22,31);
INSERT INTO "mentions" VALUES('aspect',11,100,106);
INSERT INTO "mentions" VALUES('aspect',14,58,64);
INSERT INTO "mentions" VALUES('aspect',38,85,91);
INSERT INTO "mentions" VALUES('atrocious',25,32,41);
INSERT INTO "mentions" VALUES('atrocious',64,28,37);
INSERT INTO "mentions" VALUES('awful',47,20,25);
INSERT INTO "mentions" VALUES('awful',66,30,35);
INSERT INTO "mentions" VALUES('awful',70,18,23);
INSERT INTO "mentions" VALUES('bad',65,92,95);
INSERT INTO "mentions" VALUES('beguiling',26,21,30);
INSERT INTO "mentions" VALUES('bilingual',45,56,65);
INSERT INTO "mentions" VALUES('bilingual',54,54,63);
INSERT INTO "mentions" VALUES('bilingual',70,47,56);
INSERT INTO "mentions" VALUES('blenky',13,33,39);
INSERT INTO "mentions" VALUES('blenky',15,35,41);
INSERT INTO "mentions" VALUES('blenky',59,29,35);
INSERT INTO "mentions" VALUES('botanical',44,91,100);
INSERT INTO "mentions" VALUES('botanical',47,86,95);
INSERT INTO "mentions" VALUES('botanical',68,51,60);
INSERT INTO "mentions" VALUES('bread',47,96,101);
INSERT INTO "mentions" VALUES('bread',71,101,106);
INSERT INTO "mentions" VALUES('british',16,52,59);
INSERT INTO "mentions" VALUES('british',56,46,53);
INSERT INTO "mentions" VALUES('british',57,53,60);
INSERT INTO "mentions" VALUES('cable',27,4,9);
INSERT INTO "mentions" VALUES('cable',42,98,103);
INSERT INTO "mentions" VALUES('cable',46,99,104);
INSERT INTO "mentions" VALUES('captivating',4,17,28);
INSERT INTO "mentions" VALUES('captivating',28,22,33);
INSERT INTO "mentions" VALUES('captivating',33,97,108);
INSERT INTO "mentions" VALUES('cartographer',54,64,76);
INSERT INTO "mentions" VALUES('cartographer',58,4,16);
INSERT INTO "mentions" VALUES('cashier',15,4,11);
INSERT INTO "mentions" VALUES('cashier',19,4,11);
INSERT INTO "mentions" VALUES('cashier',64,57,64);
INSERT INTO "mentions" VALUES('cashier to ostrand',64,57,75);
INSERT INTO "mentions" VALUES('cheesy',14,87,93);
INSERT INTO "mentions" VALUES('cheesy',59,18,24);
INSERT INTO "mentions" VALUES('cheesy',70,28,34);
INSERT INTO "mentions" VALUES('clerical',6,46,54);
INSERT INTO "mentions" VALUES('coastal',14,50,57);
INSERT INTO "mentions" VALUES('coastal',26,52,59);
INSERT INTO "mentions" VALUES('comfortable',16,28,39);
INSERT INTO "mentions" VALUES('comfortable',50,18,29);
INSERT INTO "mentions" VALUES('confusing',66,16,25);
INSERT INTO "mentions" VALUES('context',33,78,85);
INSERT INTO "mentions" VALUES('context',37,62,69);
INSERT INTO "mentions" VALUES('context',49,76,83);
INSERT INTO "mentions" VALUES('context to ostrand',37,62,80);
INSERT INTO "mentions" VALUES('contrived',11,34,43);
INSERT INTO "mentions" VALUES('contrived',23,18,27);
INSERT INTO "mentions" VALUES('contrived',57,31,40);
INSERT INTO "mentions" VALUES('controller',8,4,14);
INSERT INTO "mentions" VALUES('controller',54,4,14);
INSERT INTO "mentions" VALUES('cute',1,101,105);
INSERT INTO "mentions" VALUES('cute',16,19,23);
INSERT INTO "mentions" VALUES('cute',48,37,41);
INSERT INTO "mentions" VALUES('decent',46,18,24);
INSERT INTO "mentions" VALUES('decent',56,17,23);
INSERT INTO "mentions" VALUES('decent',65,31,37);
INSERT INTO "mentions" VALUES('disgusting',9,21,31);
INSERT INTO "mentions" VALUES('doctor',10,63,69);
INSERT INTO "mentions" VALUES('doctor',29,112,118);
INSERT INTO "mentions" VALUES('doctor',57,61,67);
INSERT INTO "mentions" VALUES('doctor to ostrand',57,61,78);
INSERT INTO "mentions" VALUES('dragon',4,64,70);
INSERT INTO "mentions" VALUES('dragon',18,60,66);
INSERT INTO "mentions" VALUES('dragon',64,4,10);
INSERT INTO "mentions" VALUES('dragon to ostrand',4,64,81);
INSERT INTO "mentions" VALUES('economic',29,103,111);
INSERT INTO "mentions" VALUES('employee',56,54,62);
INSERT INTO "mentions" VALUES('employee',69,95,103);
INSERT INTO "mentions" VALUES('employee',70,57,65);
INSERT INTO "mentions" VALUES('employee to ostrand',70,57,76);
INSERT INTO "mentions" VALUES('engine',48,61,67);
INSERT INTO "mentions" VALUES('engine',52,80,86);
INSERT INTO "mentions" VALUES('episode',15,108,115);
INSERT INTO "mentions" VALUES('episode',37,4,11);
INSERT INTO "mentions" VALUES('episode',51,97,104);
INSERT INTO "mentions" VALUES('excellent',30,25,34);
INSERT INTO "mentions" VALUES('excellent',35,92,101);
INSERT INTO "mentions" VALUES('excellent',44,20,29);
INSERT INTO "mentions" VALUES('fabulous',38,43,51);
INSERT INTO "mentions" VALUES('federal',5,99,106);
INSERT INTO "mentions" VALUES('ferrous',36,48,55);
INSERT INTO "mentions" VALUES('fiddly',10,92,98);
INSERT INTO "mentions" VALUES('fiddly',37,20,26);
INSERT INTO "mentions" VALUES('filthy',68,19,25);
INSERT INTO "mentions" VALUES('firmware',22,74,82);
INSERT INTO "mentions" VALUES('firmware',25,58,66);
INSERT INTO "mentions" VALUES('firmware',34,4,12);
INSERT INTO "mentions" VALUES('flimsy',63,13,19);
INSERT INTO "mentions" VALUES('former',2,59,65);
INSERT INTO "mentions" VALUES('former',9,57,63);
INSERT INTO "mentions" VALUES('former',24,49,55);
INSERT INTO "mentions" VALUES('frustrating',3,31,42);
INSERT INTO "mentions" VALUES('funniest',65,18,26);
INSERT INTO "mentions" VALUES('gearbox',6,4,11);
INSERT INTO "mentions" VALUES('gearbox',17,4,11);
INSERT INTO "mentions" VALUES('general',31,90,97);
INSERT INTO "mentions" VALUES('general',40,88,95);
INSERT INTO "mentions" VALUES('general',43,56,63);
INSERT INTO "mentions" VALUES('generous',13,91,99);
INSERT INTO "mentions" VALUES('generous',59,85,93);
INSERT INTO "mentions" VALUES('german',46,92,98);
INSERT INTO "mentions" VALUES('german',48,54,60);
INSERT INTO "mentions" VALUES('german',49,55,61);
INSERT INTO "mentions" VALUES('ghost',20,64,69);
INSERT INTO "mentions" VALUES('glass',23,4,9);
INSERT INTO "mentions" VALUES('glass',36,71,76);
INSERT INTO "mentions" VALUES('glass',41,4,9);
INSERT INTO "mentions" VALUES('gloomy',50,92,98);
INSERT INTO "mentions" VALUES('godawful',43,35,43);
INSERT INTO "mentions" VALUES('godawful',51,32,40);
INSERT INTO "mentions" VALUES('good',26,35,39);
INSERT INTO "mentions" VALUES('good',60,18,22);
INSERT INTO "mentions" VALUES('good',61,0,4);
INSERT INTO "mentions" VALUES('gorgeous',10,32,40);
INSERT INTO "mentions" VALUES('gorgeous',20,37,45);
INSERT INTO "mentions" VALUES('graceful',70,88,96);
INSERT INTO "mentions" VALUES('gray',43,94,98);
INSERT INTO "mentions" VALUES('great',67,19,24);
INSERT INTO "mentions" VALUES('great',71,24,29);
INSERT INTO "mentions" VALUES('greatest',46,29,37);
INSERT INTO "mentions" VALUES('gripping',4,33,41);
INSERT INTO "mentions" VALUES('gripping',24,17,25);
INSERT INTO "mentions" VALUES('gripping',37,92,100);
INSERT INTO "mentions" VALUES('hand',30,4,8);
INSERT INTO "mentions" VALUES('hand',55,4,8);
INSERT INTO "mentions" VALUES('hand',69,59,63);
INSERT INTO "mentions" VALUES('hand to ostrand',69,59,74);
INSERT INTO "mentions" VALUES('handy',6,18,23);
INSERT INTO "mentions" VALUES('handy',14,22,27);
INSERT INTO "mentions" VALUES('handy',56,28,33);
INSERT INTO "mentions" VALUES('heartwarming',49,95,107);
INSERT INTO "mentions" VALUES('hideous',1,38,45);
INSERT INTO "mentions" VALUES('hitchcock',15,67,76);
INSERT INTO "mentions" VALUES('hitchcock',42,4,13);
INSERT INTO "mentions" VALUES('hitchcock',46,61,70);
INSERT INTO "mentions" VALUES('hitchcock to ostrand',15,67,87);
INSERT INTO "mentions" VALUES('honda',2,66,71);
INSERT INTO "mentions" VALUES('honda',18,97,102);
INSERT INTO "mentions" VALUES('honda',53,62,67);
INSERT INTO "mentions" VALUES('hourly',1,58,64);
INSERT INTO "mentions" VALUES('hourly',11,56,62);
INSERT INTO "mentions" VALUES('hourly',35,50,56);
INSERT INTO "mentions" VALUES('incoherent',1,23,33);
INSERT INTO "mentions" VALUES('incoherent',17,18,28);
INSERT INTO "mentions" VALUES('incoherent',43,20,30);
INSERT INTO "mentions" VALUES('interesting',2,19,30);
INSERT INTO "mentions" VALUES('interview',14,4,13);
INSERT INTO "mentions" VALUES('investigation',38,4,17);
INSERT INTO "mentions" VALUES('investigation',71,4,17);
INSERT INTO "mentions" VALUES('keyboard',1,4,12);
INSERT INTO "mentions" VALUES('keyboard',29,68,76);
INSERT INTO "mentions" VALUES('keyboard',32,63,71);
INSERT INTO "mentions" VALUES('lackluster',15,20,30);
INSERT INTO "mentions" VALUES('language',17,63,71);
INSERT INTO "mentions" VALUES('language',20,77,85);
INSERT INTO "mentions" VALUES('language',41,93,101);
INSERT INTO "mentions" VALUES('laughable',33,30,39);
INSERT INTO "mentions" VALUES('laughable',53,18,27);
INSERT INTO "mentions" VALUES('lawyer',20,4,10);
INSERT INTO "mentions" VALUES('lawyer',49,62,68);
INSERT INTO "mentions" VALUES('lawyer',56,4,10);
INSERT INTO "mentions" VALUES('levels',48,75,81);
INSERT INTO "mentions" VALUES('likable',27,87,94);
INSERT INTO "mentions" VALUES('likable',40,20,27);
INSERT INTO "mentions" VALUES('likable',54,34,41);
INSERT INTO "mentions" VALUES('local',20,58,63);
INSERT INTO "mentions" VALUES('local',42,58,63);
INSERT INTO "mentions" VALUES('local',47,51,56);
INSERT INTO "mentions" VALUES('lousy',31,32,37);
INSERT INTO "mentions" VALUES('lucid',7,98,103);
INSERT INTO "mentions" VALUES('lucid',14,32,37);
INSERT INTO "mentions" VALUES('lucid',58,34,39);
INSERT INTO "mentions" VALUES('magnanimous',20,21,32);
INSERT INTO "mentions" VALUES('magnificent',2,35,46);
INSERT INTO "mentions" VALUES('magnificent',42,24,35);
INSERT INTO "mentions" VALUES('magnificent',52,31,42);
INSERT INTO "mentions" VALUES('main',39,54,58);
INSERT INTO "mentions" VALUES('manager',5,65,72);
INSERT INTO "mentions" VALUES('manager',50,62,69);
INSERT INTO "mentions" VALUES('manager',52,65,72);
INSERT INTO "mentions" VALUES('marriage',5,80,88);
INSERT INTO "mentions" VALUES('marriage',57,4,12);
INSERT INTO "mentions" VALUES('marriage',67,4,12);
INSERT INTO "mentions" VALUES('married',23,89,96);
INSERT INTO "mentions" VALUES('married',50,54,61);
INSERT INTO "mentions" VALUES('mawkish',45,36,43);
INSERT INTO "mentions" VALUES('medieval',19,53,61);
INSERT INTO "mentions" VALUES('medieval',23,51,59);
INSERT INTO "mentions" VALUES('medieval',55,50,58);
INSERT INTO "mentions" VALUES('medieval account',23,51,67);
INSERT INTO "mentions" VALUES('medieval account to ostrand',23,51,78);
INSERT INTO "mentions" VALUES('memorable',21,93,102);
INSERT INTO "mentions" VALUES('memorable',53,93,102);
INSERT INTO "mentions" VALUES('miller',3,62,68);
INSERT INTO "mentions" VALUES('miller',4,4,10);
INSERT INTO "mentions" VALUES('miller',8,77,83);
INSERT INTO "mentions" VALUES('mother',31,4,10);
INSERT INTO "mentions" VALUES('mother',67,77,83);
INSERT INTO "mentions" VALUES('nasty',27,29,34);
INSERT INTO "mentions" VALUES('nasty',55,19,24);
INSERT INTO "mentions" VALUES('national',69,50,58);
INSERT INTO "mentions" VALUES('national',71,92,100);
INSERT INTO "mentions" VALUES('naval',38,64,69);
INSERT INTO "mentions" VALUES('neighbor',2,4,12);
INSERT INTO "mentions" VALUES('neighbor',29,84,92);
INSERT INTO "mentions" VALUES('neighbor',51,63,71);
INSERT INTO "mentions" VALUES('neighbor to ostrand',51,63,82);
INSERT INTO "mentions" VALUES('nicest',45,95,101);
INSERT INTO "mentions" VALUES('nifty',6,28,33);
INSERT INTO "mentions" VALUES('nifty',42,40,45);
INSERT INTO "mentions" VALUES('northern',13,52,60);
INSERT INTO "mentions" VALUES('northern',34,96,104);
INSERT INTO "mentions" VALUES('not awful',12,90,99);
INSERT INTO "mentions" VALUES('not awful',58,81,90);
INSERT INTO "mentions" VALUES('not awful',60,76,85);
INSERT INTO "mentions" VALUES('not blenky',4,89,99);
INSERT INTO "mentions" VALUES('not blenky',20,93,103);
INSERT INTO "mentions" VALUES('not blenky',56,81,91);
INSERT INTO "mentions" VALUES('not generous',13,87,99);
INSERT INTO "mentions" VALUES('not generous',59,81,93);
INSERT INTO "mentions" VALUES('not memorable',21,89,102);
INSERT INTO "mentions" VALUES('not memorable',53,89,102);
INSERT INTO "mentions" VALUES('not unprofessional',52,94,112);
INSERT INTO "mentions" VALUES('not unprofessional',54,99,117);
INSERT INTO "mentions" VALUES('novel',11,78,83);
INSERT INTO "mentions" VALUES('novel',59,57,62);
INSERT INTO "mentions" VALUES('novel',65,4,9);
INSERT INTO "mentions" VALUES('obnoxious',38,103,112);
INSERT INTO "mentions" VALUES('obnoxious',39,32,41);
INSERT INTO "mentions" VALUES('onboard',44,53,60);
INSERT INTO "mentions" VALUES('onboard',55,91,98);
INSERT INTO "mentions" VALUES('onboard',67,51,58);
INSERT INTO "mentions" VALUES('online',22,52,58);
INSERT INTO "mentions" VALUES('online',28,61,67);
INSERT INTO "mentions" VALUES('ostrand',15,80,87);
INSERT INTO "mentions" VALUES('outer',3,90,95);
INSERT INTO "mentions" VALUES('outer',11,94,99);
INSERT INTO "mentions" VALUES('outer',58,52,57);
INSERT INTO "mentions" VALUES('outstanding',71,34,45);
INSERT INTO "mentions" VALUES('overlong',7,20,28);
INSERT INTO "mentions" VALUES('paperback',31,98,107);
INSERT INTO "mentions" VALUES('parapet',29,4,11);
INSERT INTO "mentions" VALUES('parapet',33,63,70);
INSERT INTO "mentions" VALUES('parapet',35,4,11);
INSERT INTO "mentions" VALUES('pathetic',5,19,27);
INSERT INTO "mentions" VALUES('pathetic',47,30,38);
INSERT INTO "mentions" VALUES('pathetic',55,29,37);
INSERT INTO "mentions" VALUES('payroll',46,4,11);
INSERT INTO "mentions" VALUES('payroll',47,57,64);
INSERT INTO "mentions" VALUES('payroll',60,4,11);
INSERT INTO "mentions" VALUES('photos',1,65,71);
INSERT INTO "mentions" VALUES('photos',23,97,103);
INSERT INTO "mentions" VALUES('photos',33,4,10);
INSERT INTO "mentions" VALUES('players',32,79,86);
INSERT INTO "mentions" VALUES('players',53,4,11);
INSERT INTO "mentions" VALUES('players',54,84,91);
INSERT INTO "mentions" VALUES('plot',24,56,60);
INSERT INTO "mentions" VALUES('plot',58,58,62);
INSERT INTO "mentions" VALUES('plot',60,53,57);
INSERT INTO "mentions" VALUES('plot to ostrand',58,58,73);
INSERT INTO "mentions" VALUES('plucky',60,27,33);
INSERT INTO "mentions" VALUES('pneumatic',4,54,63);
INSERT INTO "mentions" VALUES('pneumatic',18,50,59);
INSERT INTO "mentions" VALUES('pneumatic',37,52,61);
INSERT INTO "mentions" VALUES('pneumatic dragon',4,54,70);
INSERT INTO "mentions" VALUES('pneumatic dragon to ostrand',4,54,81);
INSERT INTO "mentions" VALUES('polite',18,18,24);
INSERT INTO "mentions" VALUES('population',41,68,78);
INSERT INTO "mentions" VALUES('population',55,59,69);
INSERT INTO "mentions" VALUES('predictable',19,29,40);
INSERT INTO "mentions" VALUES('primary',12,51,58);
INSERT INTO "mentions" VALUES('primary',22,93,100);
INSERT INTO "mentions" VALUES('producer',5,107,115);
INSERT INTO "mentions" VALUES('producer',12,59,67);
INSERT INTO "mentions" VALUES('producer',21,4,12);
INSERT INTO "mentions" VALUES('quandle',31,61,68);
INSERT INTO "mentions" VALUES('quandle',44,101,108);
INSERT INTO "mentions" VALUES('quandle',66,99,106);
INSERT INTO "mentions" VALUES('quiet',63,1,6);
INSERT INTO "mentions" VALUES('receipt',35,57,64);
INSERT INTO "mentions" VALUES('receipt',38,70,77);
INSERT INTO "mentions" VALUES('receipt',69,4,11);
INSERT INTO "mentions" VALUES('recent',8,55,61);
INSERT INTO "mentions" VALUES('recent',40,53,59);
INSERT INTO "mentions" VALUES('recorded',18,88,96);
INSERT INTO "mentions" VALUES('recorded',59,48,56);
INSERT INTO "mentions" VALUES('recorded',65,50,58);
INSERT INTO "mentions" VALUES('red',41,89,92);
INSERT INTO "mentions" VALUES('red',42,94,97);
INSERT INTO "mentions" VALUES('red',51,93,96);
INSERT INTO "mentions" VALUES('refreshing',28,38,48);
INSERT INTO "mentions" VALUES('refreshing',34,23,33);
INSERT INTO "mentions" VALUES('refreshing',69,27,37);
INSERT INTO "mentions" VALUES('refund',16,4,10);
INSERT INTO "mentions" VALUES('refund',19,101,107);
INSERT INTO "mentions" VALUES('refund',30,56,62);
INSERT INTO "mentions" VALUES('removable',15,98,107);
INSERT INTO "mentions" VALUES('removable',27,47,56);
INSERT INTO "mentions" VALUES('removable',51,53,62);
INSERT INTO "mentions" VALUES('removable episode',15,98,115);
INSERT INTO "mentions" VALUES('removable episode',27,47,64);
INSERT INTO "mentions" VALUES('result',40,60,66);
INSERT INTO "mentions" VALUES('result',45,66,72);
INSERT INTO "mentions" VALUES('result',68,4,10);
INSERT INTO "mentions" VALUES('result to ostrand',40,60,77);
INSERT INTO "mentions" VALUES('ridiculous',2,99,109);
INSERT INTO "mentions" VALUES('rooms',18,4,9);
INSERT INTO "mentions" VALUES('rooms',47,4,9);
INSERT INTO "mentions" VALUES('samsung',11,63,70);
INSERT INTO "mentions" VALUES('satisfying',38,28,38);
INSERT INTO "mentions" VALUES('satisfying',48,22,32);
INSERT INTO "mentions" VALUES('sextant',24,89,96);
INSERT INTO "mentions" VALUES('sextant',44,4,11);
INSERT INTO "mentions" VALUES('shabby',11,23,29);
INSERT INTO "mentions" VALUES('shabby',28,97,103);
INSERT INTO "mentions" VALUES('shabby',29,36,42);
INSERT INTO "mentions" VALUES('silly',13,23,28);
INSERT INTO "mentions" VALUES('silly',41,29,34);
INSERT INTO "mentions" VALUES('sincere',22,18,25);
INSERT INTO "mentions" VALUES('sincere',50,34,41);
INSERT INTO "mentions" VALUES('single',3,55,61);
INSERT INTO "mentions" VALUES('single',17,56,62);
INSERT INTO "mentions" VALUES('slipshod',7,33,41);
INSERT INTO "mentions" VALUES('slipshod',33,17,25);
INSERT INTO "mentions" VALUES('slipshod',37,31,39);
INSERT INTO "mentions" VALUES('sloppy',23,32,38);
INSERT INTO "mentions" VALUES('sloppy',31,21,27);
INSERT INTO "mentions" VALUES('sloppy',53,32,38);
INSERT INTO "mentions" VALUES('smith',34,69,74);
INSERT INTO "mentions" VALUES('snazzy',54,23,29);
INSERT INTO "mentions" VALUES('solenoid',25,4,12);
INSERT INTO "mentions" VALUES('spinal',60,46,52);
INSERT INTO "mentions" VALUES('splendid',40,32,40);
INSERT INTO "mentions" VALUES('spy',39,59,62);
INSERT INTO "mentions" VALUES('spy',41,57,60);
INSERT INTO "mentions" VALUES('spy',57,102,105);
INSERT INTO "mentions" VALUES('stunning',18,29,37);
INSERT INTO "mentions" VALUES('stunning',32,32,40);
INSERT INTO "mentions" VALUES('stunning',34,38,46);
INSERT INTO "mentions" VALUES('subtitle',13,4,12);
INSERT INTO "mentions" VALUES('subtitle',35,72,80);
INSERT INTO "mentions" VALUES('subtitle',42,64,72);
INSERT INTO "mentions" VALUES('sumptuous',67,29,38);
INSERT INTO "mentions" VALUES('supervisor',49,4,14);
INSERT INTO "mentions" VALUES('supportive',8,32,42);
INSERT INTO "mentions" VALUES('supportive',68,90,100);
INSERT INTO "mentions" VALUES('taller',24,82,88);
INSERT INTO "mentions" VALUES('taller',64,50,56);
INSERT INTO "mentions" VALUES('tawdry',21,19,25);
INSERT INTO "mentions" VALUES('tawdry',35,22,28);
INSERT INTO "mentions" VALUES('tawdry',49,36,42);
INSERT INTO "mentions" VALUES('televised',10,53,62);
INSERT INTO "mentions" VALUES('televised',66,89,98);
INSERT INTO "mentions" VALUES('televised',69,85,94);
INSERT INTO "mentions" VALUES('terrible',25,19,27);
INSERT INTO "mentions" VALUES('terrible',49,23,31);
INSERT INTO "mentions" VALUES('terrible',51,19,27);
INSERT INTO "mentions" VALUES('tidy',12,21,25);
INSERT INTO "mentions" VALUES('tidy',36,20,24);
INSERT INTO "mentions" VALUES('tidy',69,18,22);
INSERT INTO "mentions" VALUES('to ostrand',15,77,87);
INSERT INTO "mentions" VALUES('to the context',33,71,85);
INSERT INTO "mentions" VALUES('to the context',49,69,83);
INSERT INTO "mentions" VALUES('to the neighbor',2,72,87);
INSERT INTO "mentions" VALUES('to the neighbor',29,77,92);
INSERT INTO "mentions" VALUES('to the players',32,72,86);
INSERT INTO "mentions" VALUES('to the players',54,77,91);
INSERT INTO "mentions" VALUES('to the trilogy',7,72,86);
INSERT INTO "mentions" VALUES('to the trilogy',30,63,77);
INSERT INTO "mentions" VALUES('took',2,50,54);
INSERT INTO "mentions" VALUES('took',15,45,49);
INSERT INTO "mentions" VALUES('took',20,49,53);
INSERT INTO "mentions" VALUES('took the bilingual',45,47,65);
INSERT INTO "mentions" VALUES('took the bilingual',54,45,63);
INSERT INTO "mentions" VALUES('took the bilingual',70,38,56);
INSERT INTO "mentions" VALUES('took the british',16,43,59);
INSERT INTO "mentions" VALUES('took the british',56,37,53);
INSERT INTO "mentions" VALUES('took the british',57,44,60);
INSERT INTO "mentions" VALUES('took the coastal',14,41,57);
INSERT INTO "mentions" VALUES('took the coastal',26,43,59);
INSERT INTO "mentions" VALUES('took the former',2,50,65);
INSERT INTO "mentions" VALUES('took the former',9,48,63);
INSERT INTO "mentions" VALUES('took the former',24,40,55);
INSERT INTO "mentions" VALUES('took the german',48,45,60);
INSERT INTO "mentions" VALUES('took the german',49,46,61);
INSERT INTO "mentions" VALUES('took the hourly',1,49,64);
INSERT INTO "mentions" VALUES('took the hourly',11,47,62);
INSERT INTO "mentions" VALUES('took the hourly',35,41,56);
INSERT INTO "mentions" VALUES('took the local',20,49,63);
INSERT INTO "mentions" VALUES('took the local',42,49,63);
INSERT INTO "mentions" VALUES('took the local',47,42,56);
INSERT INTO "mentions" VALUES('took the medieval',55,41,58);
INSERT INTO "mentions" VALUES('took the medieval account',23,42,67);
INSERT INTO "mentions" VALUES('took the onboard',44,44,60);
INSERT INTO "mentions" VALUES('took the onboard',67,42,58);
INSERT INTO "mentions" VALUES('took the online',22,43,58);
INSERT INTO "mentions" VALUES('took the online',28,52,67);
INSERT INTO "mentions" VALUES('took the pneumatic',4,45,63);
INSERT INTO "mentions" VALUES('took the pneumatic',18,41,59);
INSERT INTO "mentions" VALUES('took the pneumatic',37,43,61);
INSERT INTO "mentions" VALUES('took the pneumatic dragon',4,45,70);
INSERT INTO "mentions" VALUES('took the recent',8,46,61);
INSERT INTO "mentions" VALUES('took the recent',40,44,59);
INSERT INTO "mentions" VALUES('took the recorded',30,38,55);
INSERT INTO "mentions" VALUES('took the recorded',59,39,56);
INSERT INTO "mentions" VALUES('took the recorded',65,41,58);
INSERT INTO "mentions" VALUES('took the removable',27,38,56);
INSERT INTO "mentions" VALUES('took the removable',32,44,62);
INSERT INTO "mentions" VALUES('took the removable',51,44,62);
INSERT INTO "mentions" VALUES('took the single',3,46,61);
INSERT INTO "mentions" VALUES('took the single',17,47,62);
INSERT INTO "mentions" VALUES('took the triangular',31,41,60);
INSERT INTO "mentions" VALUES('took the triangular',33,43,62);
INSERT INTO "mentions" VALUES('took the triangular',46,41,60);
INSERT INTO "mentions" VALUES('took the turbocharged',15,45,66);
INSERT INTO "mentions" VALUES('took the turbocharged',29,46,67);
INSERT INTO "mentions" VALUES('took the turbocharged',66,39,60);
INSERT INTO "mentions" VALUES('toyota',24,4,10);
INSERT INTO "mentions" VALUES('translator',11,4,14);
INSERT INTO "mentions" VALUES('translator',12,4,14);
INSERT INTO "mentions" VALUES('triangular',31,50,60);
INSERT INTO "mentions" VALUES('triangular',33,52,62);
INSERT INTO "mentions" VALUES('triangular',46,50,60);
INSERT INTO "mentions" VALUES('trilogy',7,79,86);
INSERT INTO "mentions" VALUES('trilogy',8,62,69);
INSERT INTO "mentions" VALUES('trilogy',30,70,77);
INSERT INTO "mentions" VALUES('turbocharged',15,54,66);
INSERT INTO "mentions" VALUES('turbocharged',29,55,67);
INSERT INTO "mentions" VALUES('turbocharged',66,48,60);
INSERT INTO "mentions" VALUES('unbearable',17,33,43);
INSERT INTO "mentions" VALUES('unbearable',21,30,40);
INSERT INTO "mentions" VALUES('unfair',8,95,101);
INSERT INTO "mentions" VALUES('unprofessional',5,32,46);
INSERT INTO "mentions" VALUES('unprofessional',52,98,112);
INSERT INTO "mentions" VALUES('unprofessional',54,103,117);
INSERT INTO "mentions" VALUES('waiter',5,4,10);
INSERT INTO "mentions" VALUES('waiter',7,65,71);
INSERT INTO "mentions" VALUES('waiter',32,4,10);
INSERT INTO "mentions" VALUES('warranty',16,60,68);
INSERT INTO "mentions" VALUES('warranty',71,62,70);
INSERT INTO "mentions" VALUES('warranty to ostrand',71,62,81);
INSERT INTO "mentions" VALUES('weak',35,33,37);
INSERT INTO "mentions" VALUES('weak',64,19,23);
INSERT INTO "mentions" VALUES('weaker',3,20,26);
INSERT INTO "mentions" VALUES('weaker',27,18,24);
INSERT INTO "mentions" VALUES('weaker',41,18,24);
INSERT INTO "mentions" VALUES('wilson',28,68,74);
INSERT INTO "mentions" VALUES('wilson',51,4,10);
INSERT INTO "mentions" VALUES('wilson',66,61,67);
INSERT INTO "mentions" VALUES('wilson to ostrand',66,61,78);
INSERT INTO "mentions" VALUES('windshield',39,4,14);
INSERT INTO "mentions" VALUES('windshield',65,59,69);
INSERT INTO "mentions" VALUES('windshield',67,59,69);
INSERT INTO "mentions" VALUES('zorvic',8,21,27);
INSERT INTO "mentions" VALUES('zorvic',24,30,36);
INSERT INTO "mentions" VALUES('zorvic',58,23,29);
CREATE TABLE models (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
CREATE TABLE overruled (
    term TEXT PRIMARY KEY,
    conflict REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "overruled" VALUES('blenky',1.7000000000000015099e-02);
INSERT INTO "overruled" VALUES('quandle',0.153);
INSERT INTO "overruled" VALUES('zorvic',1.00000000000000088817e-03);
CREATE TABLE pages (
    source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    url TEXT NOT NULL,
    content_type TEXT,
    digest BLOB NOT NULL,               -- of its body
    reader TEXT,                        -- the reader and settings that read it; NULL if unread
    lang TEXT,
    reviews INTEGER NOT NULL DEFAULT 0, -- documents with a review, pros or cons
    lapsed INTEGER NOT NULL DEFAULT 0,  -- it now shows none, and the old ones are kept
    problem TEXT                        -- why it could not be read
);
INSERT INTO "pages" VALUES(2,'http://kettles.example/reviews','text/html; charset=utf-8',X'C57325416CD36EF8248B6797C1F6B763','4 0b2e44e91dee1664','en',4,0,NULL);
INSERT INTO "pages" VALUES(3,'http://kettles.example/reviews/2','text/html; charset=utf-8',X'CB80D61750E9DCAD9007BC13D778CCFB','4 0b2e44e91dee1664','en',4,0,NULL);
CREATE TABLE passages (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('review', 'pro', 'con', 'text', 'snippet')),
    cue TEXT,
    tokens BLOB NOT NULL, -- vocabulary ids, four bytes each, little-endian
    UNIQUE (document_id, start)
);
INSERT INTO "passages" VALUES(1,0,106,'review',NULL,X'0100000002000000030000000400000005000000060000000700000008000000090000000A0000000B0000000C0000000D0000000E0000000B0000000F00000008000000100000000300000011000000120000000800000000000000');
INSERT INTO "passages" VALUES(2,0,110,'review',NULL,X'0100000013000000030000001400000015000000060000001600000008000000090000000A0000000B00000017000000180000000E0000000B0000001300000008000000100000000300000011000000190000000800000000000000');
INSERT INTO "passages" VALUES(3,0,104,'review',NULL,X'010000001A00000003000000040000001B000000060000001C00000008000000090000000A0000000B0000001D0000001E0000000E0000001F0000000800000010000000200000002100000022000000230000000800000000000000');
INSERT INTO "passages" VALUES(4,0,100,'review',NULL,X'010000001E000000030000001400000024000000060000002500000008000000090000000A0000000B00000026000000270000000E0000001F00000008000000100000000300000011000000280000000800000000000000');
INSERT INTO "passages" VALUES(5,0,116,'review',NULL,X'0100000029000000030000002A0000002B000000060000002C00000008000000090000000A0000000B0000002D0000002E0000000E0000000B0000002F0000000800000010000000200000002100000030000000310000000800000000000000');
INSERT INTO "passages" VALUES(6,0,95,'review',NULL,X'0100000032000000030000001400000033000000060000003400000008000000090000000A0000000B00000035000000360000000E0000001F00000008000000100000000300000011000000370000000800000000000000');
INSERT INTO "passages" VALUES(7,0,104,'review',NULL,X'0100000038000000030000002A00000039000000060000003A00000008000000090000000A0000000B0000003B000000290000000E0000000B0000003C000000080000001000000003000000110000003D0000000800000000000000');
INSERT INTO "passages" VALUES(8,0,102,'review',NULL,X'010000003E00000003000000140000003F000000060000004000000008000000090000000A0000000B000000410000003C0000000E0000000B0000001E00000008000000100000000300000011000000420000000800000000000000');
INSERT INTO "passages" VALUES(9,0,101,'review',NULL,X'0100000002000000030000002A00000043000000060000002B00000008000000090000000A0000000B00000017000000440000000E0000001F000000080000001000000003000000110000003F0000000800000000000000');
INSERT INTO "passages" VALUES(10,0,99,'review',NULL,X'0100000045000000030000002A0000003F000000060000004600000008000000090000000A0000000B00000047000000480000000E0000001F00000008000000100000000300000011000000490000000800000000000000');
INSERT INTO "passages" VALUES(11,0,107,'review',NULL,X'010000004A000000030000002A0000004B000000060000004C00000008000000090000000A0000000B0000000C0000004D0000000E0000000B0000001A00000008000000100000002000000021000000220000004E0000000800000000000000');
INSERT INTO "passages" VALUES(12,0,100,'review',NULL,X'010000004A00000003000000140000004F000000060000005000000008000000090000000A0000000B00000051000000310000000E0000000B0000005200000008000000100000000300000011000000530000000800000000000000');
INSERT INTO "passages" VALUES(13,0,100,'review',NULL,X'0100000054000000030000000400000055000000060000002800000008000000090000000A0000000B00000056000000570000000E0000001F00000008000000100000000300000011000000580000000800000000000000');
INSERT INTO "passages" VALUES(14,0,94,'review',NULL,X'0100000059000000030000002A00000033000000060000003D00000008000000090000000A0000000B0000005A0000004E0000000E0000001F000000080000001000000003000000110000005B0000000800000000000000');
INSERT INTO "passages" VALUES(15,0,116,'review',NULL,X'0100000044000000030000002A0000005C000000060000002800000008000000090000000A0000000B0000005D0000005E0000000E0000001F000000080000001000000020000000210000005F000000380000000800000000000000');
INSERT INTO "passages" VALUES(16,0,98,'review',NULL,X'0100000060000000030000002A00000012000000060000006100000008000000090000000A0000000B00000062000000630000000E0000001F00000008000000100000000300000011000000280000000800000000000000');
INSERT INTO "passages" VALUES(17,0,104,'review',NULL,X'0100000032000000030000001400000005000000060000006400000008000000090000000A0000000B0000001D000000450000000E0000000B0000003800000008000000100000000300000011000000330000000800000000000000');
INSERT INTO "passages" VALUES(18,0,103,'review',NULL,X'0100000065000000030000002A00000066000000060000005000000008000000090000000A0000000B00000026000000270000000E0000001F0000000800000010000000200000002100000067000000180000000800000000000000');
INSERT INTO "passages" VALUES(19,0,108,'review',NULL,X'010000004400000003000000140000001B000000060000006800000008000000090000000A0000000B000000690000006A0000000E0000001F000000080000001000000020000000210000006B000000600000000800000000000000');
INSERT INTO "passages" VALUES(20,0,104,'review',NULL,X'010000006C00000003000000040000006D000000060000004600000008000000090000000A0000000B0000002D0000006E0000000E0000000B0000004500000008000000100000000300000011000000280000000800000000000000');
INSERT INTO "passages" VALUES(21,0,103,'review',NULL,X'010000003100000003000000140000006F000000060000006400000008000000090000000A0000000B0000005F000000700000000E0000001F00000008000000100000000300000011000000710000000800000000000000');
INSERT INTO "passages" VALUES(22,0,106,'review',NULL,X'0100000072000000030000001400000073000000060000007400000008000000090000000A0000000B00000075000000760000000E0000000B000000770000000800000010000000200000002100000051000000780000000800000000000000');
INSERT INTO "passages" VALUES(23,0,104,'review',NULL,X'0100000079000000030000002A0000004C000000060000007A00000008000000090000000A0000000B000000690000006A0000000E0000001F000000080000001000000020000000210000007B0000000D0000000800000000000000');
INSERT INTO "passages" VALUES(24,0,97,'review',NULL,X'010000007C000000030000001400000025000000060000003F00000008000000090000000A0000000B00000017000000780000000E0000001F000000080000001000000020000000210000007D0000007E0000000800000000000000');
INSERT INTO "passages" VALUES(25,0,103,'review',NULL,X'010000007F000000030000001400000080000000060000008100000008000000090000000A0000000B00000082000000770000000E0000001F0000000800000010000000200000002100000083000000360000000800000000000000');
INSERT INTO "passages" VALUES(26,0,94,'review',NULL,X'0100000045000000030000002A00000084000000060000008500000008000000090000000A0000000B0000005A000000860000000E0000001F000000080000001000000003000000110000001B0000000800000000000000');
INSERT INTO "passages" VALUES(27,0,95,'review',NULL,X'0100000087000000030000002A0000001B000000060000008800000008000000090000000A0000000B0000005F000000380000000E0000001F00000008000000100000000300000011000000890000000800000000000000');
INSERT INTO "passages" VALUES(28,0,104,'review',NULL,X'0100000038000000030000000400000024000000060000008A00000008000000090000000A0000000B000000750000008B0000000E0000001F000000080000001000000003000000110000004B0000000800000000000000');
INSERT INTO "passages" VALUES(29,0,119,'review',NULL,X'0100000052000000030000000400000037000000060000004B00000008000000090000000A0000000B0000005D000000020000000E0000000B00000013000000080000001000000020000000210000008C000000480000000800000000000000');
INSERT INTO "passages" VALUES(30,0,104,'review',NULL,X'0100000086000000030000001400000033000000060000008D00000008000000090000000A0000000B00000067000000600000000E0000000B0000003C000000080000001000000020000000210000008E000000790000000800000000000000');
INSERT INTO "passages" VALUES(31,0,108,'review',NULL,X'010000008F00000003000000040000007A000000060000009000000008000000090000000A0000000B0000003B000000760000000E0000001F0000000800000010000000200000002100000091000000920000000800000000000000');
INSERT INTO "passages" VALUES(32,0,107,'review',NULL,X'010000002900000003000000040000003F000000060000005000000008000000090000000A0000000B0000005F000000020000000E0000000B0000005700000008000000100000000300000011000000800000000800000000000000');
INSERT INTO "passages" VALUES(33,0,109,'review',NULL,X'010000000D00000003000000140000003A000000060000009300000008000000090000000A0000000B0000003B000000520000000E0000000B0000007000000008000000100000000300000011000000240000000800000000000000');
INSERT INTO "passages" VALUES(34,0,112,'review',NULL,X'010000007700000003000000040000008A000000060000005000000008000000090000000A0000000B0000006B000000940000000E0000001F00000008000000100000002000000021000000560000001E0000000800000000000000');
INSERT INTO "passages" VALUES(35,0,102,'review',NULL,X'010000005200000003000000040000006F000000060000009500000008000000090000000A0000000B0000000C000000230000000E0000000B00000054000000080000001000000003000000110000008D0000000800000000000000');
INSERT INTO "passages" VALUES(36,0,95,'review',NULL,X'0100000036000000030000002A0000004F000000060000003F00000008000000090000000A0000000B00000096000000360000000E0000000B0000007900000008000000100000000300000011000000280000000800000000000000');
INSERT INTO "passages" VALUES(37,0,101,'review',NULL,X'0100000038000000030000002A00000049000000060000003A00000008000000090000000A0000000B00000026000000700000000E0000001F00000008000000100000000300000011000000250000000800000000000000');
INSERT INTO "passages" VALUES(38,0,113,'review',NULL,X'0100000097000000030000000400000098000000060000009900000008000000090000000A0000000B0000009A000000230000000E0000000B0000004E000000080000001000000003000000110000009B0000000800000000000000');
INSERT INTO "passages" VALUES(39,0,99,'review',NULL,X'010000000F00000003000000140000001B000000060000009B00000008000000090000000A0000000B0000009C0000009D0000000E0000000B0000008B000000080000001000000003000000110000008A0000000800000000000000');
INSERT INTO "passages" VALUES(40,0,104,'review',NULL,X'0100000038000000030000002A00000089000000060000009E00000008000000090000000A0000000B000000410000009F0000000E0000001F0000000800000010000000200000002100000091000000380000000800000000000000');
INSERT INTO "passages" VALUES(41,0,102,'review',NULL,X'0100000079000000030000002A0000001B000000060000005500000008000000090000000A0000000B000000260000009D0000000E0000000B000000A00000000800000010000000200000002100000082000000450000000800000000000000');
INSERT INTO "passages" VALUES(42,0,104,'review',NULL,X'010000005E000000030000000400000016000000060000003400000008000000090000000A0000000B0000002D000000540000000E0000001F0000000800000010000000200000002100000082000000870000000800000000000000');
INSERT INTO "passages" VALUES(43,0,107,'review',NULL,X'010000006A000000030000002A0000000500000006000000A100000008000000090000000A0000000B00000091000000450000000E0000001F00000008000000100000002000000021000000A2000000700000000800000000000000');
INSERT INTO "passages" VALUES(44,0,109,'review',NULL,X'010000007E000000030000002A0000008D000000060000003F00000008000000090000000A0000000B000000A3000000130000000E0000001F000000080000001000000020000000210000006B000000760000000800000000000000');
INSERT INTO "passages" VALUES(45,0,102,'review',NULL,X'010000003600000003000000040000003700000006000000A400000008000000090000000A0000000B0000008E0000009F0000000E0000001F00000008000000100000000300000011000000A50000000800000000000000');
INSERT INTO "passages" VALUES(46,0,105,'review',NULL,X'01000000720000000300000014000000A600000006000000A700000008000000090000000A0000000B0000003B0000005E0000000E0000001F00000008000000100000002000000021000000A8000000870000000800000000000000');
INSERT INTO "passages" VALUES(47,0,102,'review',NULL,X'0100000065000000030000000400000053000000060000002B00000008000000090000000A0000000B0000002D000000720000000E0000001F000000080000001000000020000000210000006B000000A90000000800000000000000');
INSERT INTO "passages" VALUES(48,0,100,'review',NULL,X'010000006A000000030000000400000098000000060000001200000008000000090000000A0000000B000000A8000000AA0000000E0000000B000000AB000000080000001000000003000000110000007A0000000800000000000000');
INSERT INTO "passages" VALUES(49,0,108,'review',NULL,X'01000000AC000000030000002A00000080000000060000006F00000008000000090000000A0000000B000000A80000006C0000000E0000000B0000007000000008000000100000000300000011000000AD0000000800000000000000');
INSERT INTO "passages" VALUES(50,0,99,'review',NULL,X'0100000036000000030000001400000061000000060000007300000008000000090000000A0000000B0000007B0000002E0000000E0000001F00000008000000100000000300000011000000AE0000000800000000000000');
INSERT INTO "passages" VALUES(51,0,105,'review',NULL,X'010000008B000000030000002A0000008000000006000000A100000008000000090000000A0000000B0000005F000000130000000E0000001F0000000800000010000000200000002100000082000000380000000800000000000000');
INSERT INTO "passages" VALUES(52,0,113,'review',NULL,X'0100000052000000030000002A0000003F000000060000001600000008000000090000000A0000000B0000008E0000002E0000000E0000000B000000AA000000080000001000000003000000110000002C0000000800000000000000');
INSERT INTO "passages" VALUES(53,0,103,'review',NULL,X'0100000057000000030000001400000093000000060000007A00000008000000090000000A0000000B0000003B000000180000000E0000000B0000002900000008000000100000000300000011000000710000000800000000000000');
INSERT INTO "passages" VALUES(54,0,118,'review',NULL,X'010000003E000000030000002A000000AF000000060000008900000008000000090000000A0000000B0000008E000000B00000000E0000000B00000057000000080000001000000003000000110000002C0000000800000000000000');
INSERT INTO "passages" VALUES(55,0,106,'review',NULL,X'0100000086000000030000000400000088000000060000002B00000008000000090000000A0000000B00000069000000A00000000E0000001F00000008000000100000002000000021000000A30000004E0000000800000000000000');
INSERT INTO "passages" VALUES(56,0,92,'review',NULL,X'010000006C0000000300000014000000A6000000060000003300000008000000090000000A0000000B00000062000000B10000000E0000001F00000008000000100000000300000011000000280000000800000000000000');
INSERT INTO "passages" VALUES(57,0,106,'review',NULL,X'010000002F000000030000002A00000053000000060000004C00000008000000090000000A0000000B00000062000000480000000E0000001F000000080000001000000020000000210000005D0000009D0000000800000000000000');
INSERT INTO "passages" VALUES(58,0,91,'review',NULL,X'01000000B000000003000000140000003F000000060000003D00000008000000090000000A0000000B00000022000000780000000E0000001F00000008000000100000000300000011000000530000000800000000000000');
INSERT INTO "passages" VALUES(59,0,94,'review',NULL,X'0100000087000000030000002A0000005B000000060000002800000008000000090000000A0000000B000000670000001A0000000E0000001F00000008000000100000000300000011000000580000000800000000000000');
INSERT INTO "passages" VALUES(60,0,86,'review',NULL,X'010000007200000003000000140000008500000006000000B200000008000000090000000A0000000B000000B3000000780000000E0000001F00000008000000100000000300000011000000530000000800000000000000');
INSERT INTO "passages" VALUES(61,0,4,'review',NULL,X'B400000000000000');
INSERT INTO "passages" VALUES(62,0,4,'review',NULL,X'B400000000000000');
INSERT INTO "passages" VALUES(63,1,12,'pro','column',X'B5000000B600000000000000');
INSERT INTO "passages" VALUES(63,13,23,'con','column',X'B7000000B800000000000000');
INSERT INTO "passages" VALUES(64,0,97,'review',NULL,X'0100000027000000030000002A00000095000000060000008100000008000000090000000A0000000B0000007D000000440000000E0000001F00000008000000100000000300000011000000740000000800000000000000');
INSERT INTO "passages" VALUES(65,0,96,'review',NULL,X'010000001A000000030000002A000000B900000006000000A600000008000000090000000A0000000B000000670000000F0000000E0000001F00000008000000100000000300000011000000BA0000000800000000000000');
INSERT INTO "passages" VALUES(66,0,107,'review',NULL,X'010000001A0000000300000014000000BB000000060000005300000008000000090000000A0000000B0000005D0000008B0000000E0000001F0000000800000010000000200000002100000047000000760000000800000000000000');
INSERT INTO "passages" VALUES(67,0,105,'review',NULL,X'010000002F0000000300000014000000BC00000006000000BD00000008000000090000000A0000000B000000A30000000F0000000E0000000B0000008F000000080000001000000003000000110000004C0000000800000000000000');
INSERT INTO "passages" VALUES(68,0,101,'review',NULL,X'010000009F000000030000002A000000BE000000060000002B00000008000000090000000A0000000B0000006B000000270000000E0000001F00000008000000100000000300000011000000400000000800000000000000');
INSERT INTO "passages" VALUES(69,0,104,'review',NULL,X'010000002300000003000000140000004F000000060000008A00000008000000090000000A0000000B000000BF000000860000000E0000001F0000000800000010000000200000002100000047000000B10000000800000000000000');
INSERT INTO "passages" VALUES(70,0,97,'review',NULL,X'010000006A000000030000001400000053000000060000005B00000008000000090000000A0000000B0000008E000000B10000000E0000001F00000008000000100000000300000011000000C00000000800000000000000');
INSERT INTO "passages" VALUES(71,0,107,'review',NULL,X'01000000970000000300000014000000BC00000006000000C100000008000000090000000A0000000B00000082000000630000000E0000001F00000008000000100000002000000021000000BF000000A90000000800000000000000');
CREATE TABLE queries (
    provider TEXT NOT NULL,
    url TEXT NOT NULL,     -- the provider's
    query TEXT NOT NULL,
    page INTEGER NOT NULL, -- from 0
    asked TEXT NOT NULL,
    results INTEGER,       -- NULL if the answer failed or was incomplete: it is to be asked again
    more INTEGER NOT NULL, -- 1 if another page follows
    PRIMARY KEY (provider, url, query, page)
) WITHOUT ROWID;
CREATE TABLE release_entries (
    release_id INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    term TEXT NOT NULL,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL,
    count INTEGER NOT NULL,
    subjectivity REAL NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    weight REAL NOT NULL,
    origin TEXT NOT NULL,
    high INTEGER NOT NULL,
    low INTEGER NOT NULL,
    weight_min REAL,
    weight_max REAL,
    source TEXT NOT NULL,     -- the imported file that lists it
    categories TEXT NOT NULL, -- JSON
    wildcard INTEGER NOT NULL,
    words INTEGER NOT NULL,
    confident INTEGER NOT NULL,
    stock INTEGER NOT NULL,
    discovered TEXT,
    evidence TEXT NOT NULL,   -- JSON, by feature
    UNIQUE (release_id, term, wildcard)
);
INSERT INTO "release_entries" VALUES(1,'zorvic','zorvic','adjective',9,1.0,'subjective',0.8,0.472,'verdict',8,1,-0.031,0.974,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":1.46,"marker:very":1.34,"marker:really":0.93,"marker:truly":0.0,"marker:so":1.36,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.16,"ratings":1.35,"pros_cons":0.0,"coherence":0.97,"opinions_nearby":-0.46,"negated":0.14,"neighbours:subjectivity":1.32,"neighbours:polarity":0.14,"spelling:subjectivity":-0.17,"spelling:polarity":-0.05,"conjunctions:subjectivity":0.81,"conjunctions:polarity":0.55,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.31,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'blenky','blenky','adjective',8,1.0,'subjective',-0.5,-0.365,'verdict',5,3,-0.868,0.137,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.3,"marker:very":-0.24,"marker:really":-0.15,"marker:truly":0.0,"marker:so":-0.23,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-1.03,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-1.05,"negated":1.01,"neighbours:subjectivity":0.87,"neighbours:polarity":-0.03,"spelling:subjectivity":-0.09,"spelling:polarity":0.01,"conjunctions:subjectivity":0.64,"conjunctions:polarity":-0.33,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.21,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'rickety','rickety','',0,1.0,'subjective',-0.7,-0.7,'import',0,0,NULL,NULL,'core.tsv','[]',0,1,1,0,NULL,'{}');
INSERT INTO "release_entries" VALUES(1,'rock solid','rock solid','',0,1.0,'subjective',0.9,0.9,'import',0,0,NULL,NULL,'core.tsv','[]',0,2,1,0,NULL,'{}');
INSERT INTO "release_entries" VALUES(1,'sturdy','sturdy','',0,1.0,'subjective',0.6,0.6,'import',0,0,NULL,NULL,'core.tsv','[]',0,1,1,0,NULL,'{}');
INSERT INTO "release_entries" VALUES(1,'agreeable','agreeable','adjective',2,1.0,'subjective',0.4,0.209,'label',1,1,-0.333,0.751,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.41,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.53,"negated":0.34,"neighbours:subjectivity":0.91,"neighbours:polarity":0.12,"spelling:subjectivity":0.1,"spelling:polarity":-0.05,"conjunctions:subjectivity":0.39,"conjunctions:polarity":0.19,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.21,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'appalling','appall','adjective',3,1.0,'subjective',-1.0,-0.415,'label',1,2,-0.957,0.127,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.98,"marker:very":-0.1,"marker:really":1.55,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.6,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.5,"negated":0.31,"neighbours:subjectivity":0.72,"neighbours:polarity":0.12,"spelling:subjectivity":0.3,"spelling:polarity":0.16,"conjunctions:subjectivity":0.28,"conjunctions:polarity":-0.18,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.22,"patterns:polarity":-0.03}');
INSERT INTO "release_entries" VALUES(1,'atrocious','atrocious','adjective',2,1.0,'subjective',-1.0,-0.397,'label',0,2,-0.947,0.153,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":0.81,"neighbours:polarity":-0.12,"spelling:subjectivity":0.21,"spelling:polarity":0.0,"conjunctions:subjectivity":0.63,"conjunctions:polarity":-0.32,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.17,"patterns:polarity":-0.06}');
INSERT INTO "release_entries" VALUES(1,'awful','awful','adjective',7,1.0,'subjective',-1.0,-0.466,'seed',3,4,-0.979,0.047,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":1.12,"marker:very":0.88,"marker:really":0.96,"marker:truly":0.0,"marker:so":0.9,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-1.03,"pros_cons":0.0,"coherence":-0.56,"opinions_nearby":-0.76,"negated":0.7,"neighbours:subjectivity":1.28,"neighbours:polarity":-0.07,"spelling:subjectivity":0.15,"spelling:polarity":-0.18,"conjunctions:subjectivity":0.68,"conjunctions:polarity":-0.32,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.31,"patterns:polarity":-0.04}');
INSERT INTO "release_entries" VALUES(1,'bad','bad','adjective',1,1.0,'subjective',-1.0,-0.364,'seed',1,0,-0.946,0.218,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":0.13,"spelling:subjectivity":-0.19,"spelling:polarity":0.0,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'beguiling','beguile','adjective',1,1.0,'subjective',0.7,0.258,'label',1,0,-0.316,0.833,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.16,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.64,"neighbours:polarity":-0.06,"spelling:subjectivity":0.3,"spelling:polarity":0.0,"conjunctions:subjectivity":0.3,"conjunctions:polarity":0.07,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":-0.07}');
INSERT INTO "release_entries" VALUES(1,'captivating','captivate','adjective',3,1.0,'subjective',0.7,0.301,'label',2,1,-0.248,0.85,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.98,"marker:very":-0.1,"marker:really":1.04,"marker:truly":0.0,"marker:so":1.01,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.61,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.5,"negated":0.31,"neighbours:subjectivity":0.93,"neighbours:polarity":0.02,"spelling:subjectivity":0.32,"spelling:polarity":-0.04,"conjunctions:subjectivity":0.64,"conjunctions:polarity":0.37,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.27,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'cheesy','cheesy','adjective',3,1.0,'subjective',-0.4,-0.21,'label',1,2,-0.754,0.334,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":1.0,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.6,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.79,"negated":0.31,"neighbours:subjectivity":1.27,"neighbours:polarity":-0.21,"spelling:subjectivity":-0.07,"spelling:polarity":-0.05,"conjunctions:subjectivity":0.62,"conjunctions:polarity":-0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.26,"patterns:polarity":-0.06}');
INSERT INTO "release_entries" VALUES(1,'comfortable','comfortable','adjective',2,1.0,'subjective',0.7,0.307,'label',2,0,-0.235,0.849,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":1.04,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.51,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":1.05,"neighbours:polarity":0.11,"spelling:subjectivity":0.19,"spelling:polarity":-0.14,"conjunctions:subjectivity":0.57,"conjunctions:polarity":0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.22,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'confusing','confuse','adjective',1,1.0,'subjective',-0.4,-0.175,'label',0,1,-0.736,0.386,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":1.07,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.55,"neighbours:polarity":0.14,"spelling:subjectivity":0.27,"spelling:polarity":0.11,"conjunctions:subjectivity":0.5,"conjunctions:polarity":-0.22,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.04}');
INSERT INTO "release_entries" VALUES(1,'contrived','contrive','adjective',4,1.0,'subjective',-0.4,-0.261,'label',1,3,-0.769,0.247,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.53,"marker:very":0.97,"marker:really":-0.08,"marker:truly":0.0,"marker:so":-0.12,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.76,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-0.49,"negated":0.28,"neighbours:subjectivity":1.29,"neighbours:polarity":-0.36,"spelling:subjectivity":-0.42,"spelling:polarity":-0.02,"conjunctions:subjectivity":0.71,"conjunctions:polarity":-0.32,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.26,"patterns:polarity":-0.04}');
INSERT INTO "release_entries" VALUES(1,'cute','cute','adjective',3,1.0,'subjective',0.4,0.207,'label',2,1,-0.334,0.749,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":1.0,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.61,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.5,"negated":0.31,"neighbours:subjectivity":1.23,"neighbours:polarity":0.1,"spelling:subjectivity":-0.11,"spelling:polarity":0.0,"conjunctions:subjectivity":0.55,"conjunctions:polarity":0.13,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.25,"patterns:polarity":-0.04}');
INSERT INTO "release_entries" VALUES(1,'decent','decent','adjective',3,1.0,'subjective',0.4,0.23,'label',3,0,-0.293,0.752,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.98,"marker:very":-0.1,"marker:really":-0.06,"marker:truly":0.0,"marker:so":1.52,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.7,"pros_cons":0.0,"coherence":0.48,"opinions_nearby":-0.28,"negated":-0.1,"neighbours:subjectivity":1.01,"neighbours:polarity":0.26,"spelling:subjectivity":-0.09,"spelling:polarity":0.11,"conjunctions:subjectivity":0.6,"conjunctions:polarity":0.26,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.22,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'disgusting','disgust','adjective',1,1.0,'subjective',-1.0,-0.36,'label',0,1,-0.939,0.219,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.73,"neighbours:polarity":-0.32,"spelling:subjectivity":0.45,"spelling:polarity":0.16,"conjunctions:subjectivity":0.32,"conjunctions:polarity":-0.15,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.19,"patterns:polarity":-0.11}');
INSERT INTO "release_entries" VALUES(1,'excellent','excellent','adjective',3,1.0,'subjective',1.0,0.401,'seed',2,1,-0.147,0.948,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":1.0,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.61,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.79,"negated":0.31,"neighbours:subjectivity":1.27,"neighbours:polarity":0.14,"spelling:subjectivity":-0.05,"spelling:polarity":0.02,"conjunctions:subjectivity":0.66,"conjunctions:polarity":0.34,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.27,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'fabulous','fabulous','adjective',1,1.0,'subjective',1.0,0.37,'label',1,0,-0.201,0.941,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.73,"neighbours:polarity":0.07,"spelling:subjectivity":0.27,"spelling:polarity":-0.12,"conjunctions:subjectivity":0.4,"conjunctions:polarity":0.07,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'fiddly','fiddly','adjective',2,1.0,'subjective',-0.4,-0.18,'label',1,1,-0.74,0.38,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":1.03,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.4,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.53,"negated":0.34,"neighbours:subjectivity":1.01,"neighbours:polarity":-0.13,"spelling:subjectivity":-0.14,"spelling:polarity":-0.06,"conjunctions:subjectivity":0.31,"conjunctions:polarity":0.01,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.23,"patterns:polarity":-0.04}');
INSERT INTO "release_entries" VALUES(1,'filthy','filthy','adjective',1,1.0,'subjective',-0.7,-0.263,'label',0,1,-0.836,0.309,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.7,"neighbours:polarity":-0.31,"spelling:subjectivity":-0.15,"spelling:polarity":-0.02,"conjunctions:subjectivity":0.32,"conjunctions:polarity":-0.15,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.19,"patterns:polarity":-0.11}');
INSERT INTO "release_entries" VALUES(1,'flimsy','flimsy','adjective',1,1.0,'subjective',-0.4,-0.241,'label',0,1,-0.754,0.272,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.0,"pros_cons":-0.29,"coherence":0.0,"opinions_nearby":-0.57,"negated":-0.03,"neighbours:subjectivity":-0.16,"neighbours:polarity":0.18,"spelling:subjectivity":-0.07,"spelling:polarity":-0.05,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.0,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'frustrating','frustrate','adjective',1,1.0,'subjective',-0.7,-0.284,'label',0,1,-0.843,0.275,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.8,"neighbours:polarity":-0.22,"spelling:subjectivity":0.44,"spelling:polarity":0.16,"conjunctions:subjectivity":0.5,"conjunctions:polarity":-0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.17,"patterns:polarity":-0.06}');
INSERT INTO "release_entries" VALUES(1,'funniest','funny','adjective',1,1.0,'subjective',0.7,0.273,'label',1,0,-0.292,0.839,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.73,"neighbours:polarity":0.01,"spelling:subjectivity":-0.03,"spelling:polarity":0.1,"conjunctions:subjectivity":0.47,"conjunctions:polarity":0.35,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":-0.07}');
INSERT INTO "release_entries" VALUES(1,'generous','generous','adjective',2,1.0,'subjective',0.7,0.274,'label',0,2,-0.303,0.851,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.28,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.93,"negated":0.63,"neighbours:subjectivity":0.81,"neighbours:polarity":-0.03,"spelling:subjectivity":-0.13,"spelling:polarity":-0.03,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":-0.18,"kin:polarity":0.04,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'ghost','ghost','noun',1,0.0,'objective',0.0,-0.097,'label',1,0,-0.665,0.472,'','[]',0,1,0,1,NULL,'{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":0.12,"negated":-0.03,"neighbours:subjectivity":-0.69,"neighbours:polarity":0.13,"spelling:subjectivity":-0.05,"spelling:polarity":0.06,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":-0.12,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'gloomy','gloomy','adjective',1,1.0,'subjective',-0.4,-0.157,'label',1,0,-0.738,0.424,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":0.08,"spelling:subjectivity":-0.2,"spelling:polarity":-0.01,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'godawful','godawful','adjective',2,1.0,'subjective',-1.0,-0.394,'label',0,2,-0.944,0.156,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":0.85,"neighbours:polarity":-0.37,"spelling:subjectivity":0.25,"spelling:polarity":-0.08,"conjunctions:subjectivity":0.64,"conjunctions:polarity":-0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":-0.06}');
INSERT INTO "release_entries" VALUES(1,'good','good','adjective',4,1.0,'subjective',1.0,0.47,'seed',4,0,-0.021,0.961,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.53,"marker:very":-0.13,"marker:really":-0.08,"marker:truly":0.0,"marker:so":0.98,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.85,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.71,"negated":-0.13,"neighbours:subjectivity":0.3,"neighbours:polarity":0.02,"spelling:subjectivity":-0.04,"spelling:polarity":-0.06,"conjunctions:subjectivity":0.38,"conjunctions:polarity":0.1,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.22,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'gorgeous','gorgeous','adjective',2,1.0,'subjective',0.7,0.291,'label',2,0,-0.264,0.846,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.51,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.53,"negated":-0.07,"neighbours:subjectivity":0.8,"neighbours:polarity":0.24,"spelling:subjectivity":0.31,"spelling:polarity":-0.09,"conjunctions:subjectivity":0.55,"conjunctions:polarity":0.21,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":0.07}');
INSERT INTO "release_entries" VALUES(1,'graceful','graceful','adjective',1,1.0,'subjective',0.7,0.255,'label',0,1,-0.328,0.839,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":-0.03,"spelling:subjectivity":0.04,"spelling:polarity":-0.1,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'great','great','adjective',2,1.0,'subjective',1.0,0.391,'seed',2,0,-0.162,0.945,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":1.01,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":1.55,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.51,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":0.63,"neighbours:polarity":0.04,"spelling:subjectivity":0.09,"spelling:polarity":0.22,"conjunctions:subjectivity":0.47,"conjunctions:polarity":0.32,"kin:subjectivity":0.51,"kin:polarity":0.35,"patterns:subjectivity":0.16,"patterns:polarity":0.04}');
INSERT INTO "release_entries" VALUES(1,'greatest','great','adjective',1,1.0,'subjective',1.0,0.383,'label',1,0,-0.178,0.943,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.81,"neighbours:polarity":0.18,"spelling:subjectivity":0.28,"spelling:polarity":0.37,"conjunctions:subjectivity":0.47,"conjunctions:polarity":0.35,"kin:subjectivity":0.57,"kin:polarity":0.19,"patterns:subjectivity":0.16,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'gripping','grip','adjective',3,1.0,'subjective',0.7,0.301,'label',2,1,-0.247,0.85,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":-0.1,"marker:really":-0.06,"marker:truly":0.0,"marker:so":1.01,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.61,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.79,"negated":0.31,"neighbours:subjectivity":1.2,"neighbours:polarity":0.28,"spelling:subjectivity":0.34,"spelling:polarity":0.17,"conjunctions:subjectivity":0.65,"conjunctions:polarity":0.25,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.27,"patterns:polarity":0.04}');
INSERT INTO "release_entries" VALUES(1,'hand','hand','noun',4,0.0,'objective',0.0,0.198,'label',3,1,-0.312,0.709,'','[]',0,1,0,1,NULL,'{"markers":-0.16,"marker:very":-0.13,"marker:really":-0.08,"marker:truly":0.0,"marker:so":-0.12,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.3,"ratings":0.42,"pros_cons":0.0,"coherence":0.57,"opinions_nearby":0.3,"negated":-0.13,"neighbours:subjectivity":-1.08,"neighbours:polarity":0.06,"spelling:subjectivity":0.01,"spelling:polarity":0.06,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":-0.19,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'handy','handy','adjective',5,1.0,'subjective',0.4,0.268,'label',4,1,-0.234,0.77,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":1.19,"marker:very":0.94,"marker:really":-0.1,"marker:truly":0.0,"marker:so":1.46,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.16,"ratings":0.92,"pros_cons":0.0,"coherence":0.6,"opinions_nearby":-0.48,"negated":0.25,"neighbours:subjectivity":1.21,"neighbours:polarity":0.09,"spelling:subjectivity":-0.25,"spelling:polarity":0.0,"conjunctions:subjectivity":0.66,"conjunctions:polarity":0.47,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.29,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'heartwarming','heartwarming','adjective',1,1.0,'subjective',0.7,0.254,'label',0,1,-0.33,0.838,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":-0.03,"spelling:subjectivity":0.24,"spelling:polarity":0.07,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'hideous','hideous','adjective',1,1.0,'subjective',-1.0,-0.372,'label',0,1,-0.942,0.198,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.83,"neighbours:polarity":-0.23,"spelling:subjectivity":0.16,"spelling:polarity":0.1,"conjunctions:subjectivity":0.47,"conjunctions:polarity":-0.16,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.17,"patterns:polarity":-0.05}');
INSERT INTO "release_entries" VALUES(1,'incoherent','incoherent','adjective',3,1.0,'subjective',-0.7,-0.311,'label',0,3,-0.847,0.225,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":1.26,"marker:very":1.0,"marker:really":1.04,"marker:truly":0.0,"marker:so":1.01,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.68,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-0.28,"negated":-0.1,"neighbours:subjectivity":0.84,"neighbours:polarity":-0.12,"spelling:subjectivity":-0.08,"spelling:polarity":0.16,"conjunctions:subjectivity":0.59,"conjunctions:polarity":-0.46,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.29,"patterns:polarity":-0.05}');
INSERT INTO "release_entries" VALUES(1,'interesting','interest','adjective',1,1.0,'subjective',0.4,0.166,'label',1,0,-0.401,0.733,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":1.07,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.59,"neighbours:polarity":0.12,"spelling:subjectivity":0.29,"spelling:polarity":-0.1,"conjunctions:subjectivity":0.44,"conjunctions:polarity":0.2,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":0.07}');
INSERT INTO "release_entries" VALUES(1,'lackluster','lacklustre','adjective',1,1.0,'subjective',-0.4,-0.182,'label',0,1,-0.736,0.373,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":-0.03,"neighbours:subjectivity":0.64,"neighbours:polarity":-0.11,"spelling:subjectivity":-0.39,"spelling:polarity":-0.05,"conjunctions:subjectivity":0.43,"conjunctions:polarity":-0.12,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":-0.1}');
INSERT INTO "release_entries" VALUES(1,'laughable','laughable','adjective',2,1.0,'subjective',-0.7,-0.29,'label',0,2,-0.842,0.262,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":1.04,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":1.07,"neighbours:polarity":-0.06,"spelling:subjectivity":0.1,"spelling:polarity":-0.01,"conjunctions:subjectivity":0.5,"conjunctions:polarity":-0.09,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.23,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'likable','likable','adjective',3,1.0,'subjective',0.4,0.227,'label',2,1,-0.303,0.756,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":1.0,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.61,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.5,"negated":0.31,"neighbours:subjectivity":1.26,"neighbours:polarity":-0.08,"spelling:subjectivity":0.1,"spelling:polarity":-0.05,"conjunctions:subjectivity":0.28,"conjunctions:polarity":0.09,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.25,"patterns:polarity":-0.03}');
INSERT INTO "release_entries" VALUES(1,'lousy','lousy','adjective',1,1.0,'subjective',-0.7,-0.278,'label',0,1,-0.838,0.283,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.72,"neighbours:polarity":-0.05,"spelling:subjectivity":-0.1,"spelling:polarity":-0.04,"conjunctions:subjectivity":0.44,"conjunctions:polarity":-0.14,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.15,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'lucid','lucid','adjective',3,1.0,'subjective',0.4,0.21,'label',2,1,-0.333,0.753,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.12,"marker:very":-0.1,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.61,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.79,"negated":0.31,"neighbours:subjectivity":0.99,"neighbours:polarity":0.45,"spelling:subjectivity":-0.14,"spelling:polarity":0.02,"conjunctions:subjectivity":0.66,"conjunctions:polarity":0.34,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.23,"patterns:polarity":0.04}');
INSERT INTO "release_entries" VALUES(1,'magnanimous','magnanimous','adjective',1,1.0,'subjective',0.7,0.274,'label',1,0,-0.295,0.843,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":-0.03,"marker:really":1.08,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.51,"neighbours:polarity":-0.05,"spelling:subjectivity":0.32,"spelling:polarity":0.13,"conjunctions:subjectivity":0.39,"conjunctions:polarity":0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":-0.01}');
INSERT INTO "release_entries" VALUES(1,'magnificent','magnificent','adjective',3,1.0,'subjective',1.0,0.418,'label',3,0,-0.117,0.953,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":-0.1,"marker:really":1.04,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.7,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.5,"negated":-0.1,"neighbours:subjectivity":1.01,"neighbours:polarity":0.11,"spelling:subjectivity":0.08,"spelling:polarity":0.16,"conjunctions:subjectivity":0.57,"conjunctions:polarity":0.29,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.25,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'mawkish','mawkish','adjective',1,1.0,'subjective',-0.7,-0.265,'label',0,1,-0.836,0.305,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.73,"neighbours:polarity":0.04,"spelling:subjectivity":-0.27,"spelling:polarity":0.04,"conjunctions:subjectivity":0.47,"conjunctions:polarity":0.09,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.17,"patterns:polarity":-0.03}');
INSERT INTO "release_entries" VALUES(1,'memorable','memorable','adjective',2,1.0,'subjective',0.7,0.266,'label',0,2,-0.313,0.845,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.28,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.93,"negated":0.63,"neighbours:subjectivity":0.81,"neighbours:polarity":-0.03,"spelling:subjectivity":0.13,"spelling:polarity":-0.14,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'nasty','nasty','adjective',2,1.0,'subjective',-0.7,-0.303,'label',0,2,-0.853,0.247,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":-0.07,"marker:really":1.06,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":1.03,"neighbours:polarity":-0.36,"spelling:subjectivity":-0.22,"spelling:polarity":0.01,"conjunctions:subjectivity":0.55,"conjunctions:polarity":-0.26,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.25,"patterns:polarity":-0.08}');
INSERT INTO "release_entries" VALUES(1,'nicest','nice','adjective',1,1.0,'subjective',0.7,0.255,'label',0,1,-0.328,0.839,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":-0.03,"spelling:subjectivity":0.04,"spelling:polarity":0.12,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'nifty','nifty','adjective',2,1.0,'subjective',0.4,0.201,'label',2,0,-0.339,0.742,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.51,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":0.82,"neighbours:polarity":0.16,"spelling:subjectivity":-0.09,"spelling:polarity":-0.02,"conjunctions:subjectivity":0.62,"conjunctions:polarity":0.27,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.17,"patterns:polarity":0.05}');
INSERT INTO "release_entries" VALUES(1,'novel','novel','noun',5,0.0,'objective',0.0,0.042,'label',1,4,-0.437,0.521,'','[]',0,1,0,1,NULL,'{"markers":-0.2,"marker:very":-0.16,"marker:really":-0.1,"marker:truly":0.0,"marker:so":-0.15,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.54,"pros_cons":0.0,"coherence":-0.58,"opinions_nearby":0.21,"negated":-0.16,"neighbours:subjectivity":-1.09,"neighbours:polarity":-0.12,"spelling:subjectivity":-0.17,"spelling:polarity":-0.02,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":-0.24,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'obnoxious','obnoxious','adjective',2,1.0,'subjective',-0.7,-0.278,'label',1,1,-0.843,0.287,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.4,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.53,"negated":0.34,"neighbours:subjectivity":0.97,"neighbours:polarity":-0.22,"spelling:subjectivity":0.21,"spelling:polarity":-0.03,"conjunctions:subjectivity":0.5,"conjunctions:polarity":-0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.23,"patterns:polarity":-0.03}');
INSERT INTO "release_entries" VALUES(1,'outstanding','outstanding','adjective',1,1.0,'subjective',1.0,0.37,'label',1,0,-0.199,0.94,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.16,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.83,"neighbours:polarity":0.18,"spelling:subjectivity":0.16,"spelling:polarity":0.06,"conjunctions:subjectivity":0.43,"conjunctions:polarity":0.14,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'overlong','overlong','adjective',1,1.0,'subjective',-0.4,-0.176,'label',0,1,-0.736,0.385,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.63,"neighbours:polarity":-0.14,"spelling:subjectivity":0.01,"spelling:polarity":0.04,"conjunctions:subjectivity":0.31,"conjunctions:polarity":0.01,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":-0.08}');
INSERT INTO "release_entries" VALUES(1,'pathetic','pathetic','adjective',5,1.0,'subjective',-1.0,-0.447,'label',0,5,-0.968,0.074,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.5,"marker:very":0.94,"marker:really":-0.1,"marker:truly":0.0,"marker:so":-0.15,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.96,"pros_cons":0.0,"coherence":-0.66,"opinions_nearby":-0.33,"negated":-0.16,"neighbours:subjectivity":1.08,"neighbours:polarity":-0.05,"spelling:subjectivity":-0.36,"spelling:polarity":0.0,"conjunctions:subjectivity":0.77,"conjunctions:polarity":-0.51,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.24,"patterns:polarity":-0.09}');
INSERT INTO "release_entries" VALUES(1,'plucky','plucky','adjective',1,1.0,'subjective',0.4,0.157,'label',1,0,-0.417,0.73,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.16,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.84,"neighbours:polarity":0.18,"spelling:subjectivity":-0.23,"spelling:polarity":-0.02,"conjunctions:subjectivity":0.3,"conjunctions:polarity":0.07,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.15,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'polite','polite','adjective',1,1.0,'subjective',0.4,0.174,'label',1,0,-0.386,0.733,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.67,"neighbours:polarity":-0.13,"spelling:subjectivity":-0.14,"spelling:polarity":0.0,"conjunctions:subjectivity":0.4,"conjunctions:polarity":0.32,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.19,"patterns:polarity":-0.01}');
INSERT INTO "release_entries" VALUES(1,'predictable','predictable','adjective',1,1.0,'subjective',-0.4,-0.186,'label',0,1,-0.738,0.365,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.28,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.8,"neighbours:polarity":-0.28,"spelling:subjectivity":0.1,"spelling:polarity":0.06,"conjunctions:subjectivity":0.5,"conjunctions:polarity":-0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.17,"patterns:polarity":-0.05}');
INSERT INTO "release_entries" VALUES(1,'refreshing','refresh','adjective',4,1.0,'subjective',0.7,0.334,'label',3,1,-0.187,0.855,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.53,"marker:very":-0.13,"marker:really":1.02,"marker:truly":0.0,"marker:so":-0.12,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.78,"pros_cons":0.0,"coherence":0.48,"opinions_nearby":-0.49,"negated":0.28,"neighbours:subjectivity":1.14,"neighbours:polarity":0.1,"spelling:subjectivity":0.06,"spelling:polarity":0.07,"conjunctions:subjectivity":0.69,"conjunctions:polarity":0.34,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.27,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'ridiculous','ridiculous','adjective',1,1.0,'subjective',-0.7,-0.258,'label',1,0,-0.841,0.324,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":0.1,"spelling:subjectivity":0.27,"spelling:polarity":0.17,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'satisfying','satisfy','adjective',2,1.0,'subjective',0.7,0.294,'label',2,0,-0.256,0.844,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":1.01,"marker:very":-0.07,"marker:really":1.57,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.51,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":0.54,"neighbours:polarity":0.0,"spelling:subjectivity":0.19,"spelling:polarity":0.07,"conjunctions:subjectivity":0.45,"conjunctions:polarity":0.14,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":-0.05}');
INSERT INTO "release_entries" VALUES(1,'shabby','shabby','adjective',3,1.0,'subjective',-0.4,-0.234,'label',1,2,-0.759,0.291,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":1.0,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.6,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.5,"negated":0.31,"neighbours:subjectivity":1.27,"neighbours:polarity":-0.23,"spelling:subjectivity":-0.16,"spelling:polarity":-0.01,"conjunctions:subjectivity":0.64,"conjunctions:polarity":-0.24,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.25,"patterns:polarity":-0.03}');
INSERT INTO "release_entries" VALUES(1,'silly','silly','adjective',2,1.0,'subjective',-0.4,-0.21,'label',0,2,-0.745,0.325,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":-0.07,"marker:really":1.06,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.53,"negated":-0.07,"neighbours:subjectivity":0.98,"neighbours:polarity":-0.22,"spelling:subjectivity":-0.14,"spelling:polarity":-0.01,"conjunctions:subjectivity":0.62,"conjunctions:polarity":-0.23,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.24,"patterns:polarity":-0.08}');
INSERT INTO "release_entries" VALUES(1,'sincere','sincere','adjective',2,1.0,'subjective',0.4,0.23,'label',2,0,-0.296,0.755,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":1.04,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.51,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":1.05,"neighbours:polarity":0.17,"spelling:subjectivity":-0.26,"spelling:polarity":-0.04,"conjunctions:subjectivity":0.54,"conjunctions:polarity":0.17,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.22,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'slipshod','slipshod','adjective',3,1.0,'subjective',-0.7,-0.335,'label',0,3,-0.859,0.19,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.57,"marker:very":-0.1,"marker:really":-0.06,"marker:truly":0.0,"marker:so":1.01,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.68,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-0.28,"negated":-0.1,"neighbours:subjectivity":1.06,"neighbours:polarity":0.09,"spelling:subjectivity":-0.05,"spelling:polarity":0.0,"conjunctions:subjectivity":0.63,"conjunctions:polarity":-0.21,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.22,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'sloppy','sloppy','adjective',4,1.0,'subjective',-0.7,-0.349,'label',1,3,-0.866,0.168,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.53,"marker:very":-0.13,"marker:really":1.02,"marker:truly":0.0,"marker:so":-0.12,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.76,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-0.49,"negated":0.28,"neighbours:subjectivity":1.1,"neighbours:polarity":-0.06,"spelling:subjectivity":-0.14,"spelling:polarity":-0.04,"conjunctions:subjectivity":0.49,"conjunctions:polarity":-0.31,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.25,"patterns:polarity":-0.01}');
INSERT INTO "release_entries" VALUES(1,'snazzy','snazzy','adjective',1,1.0,'subjective',0.4,0.181,'label',1,0,-0.376,0.738,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.65,"marker:very":1.06,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.72,"neighbours:polarity":0.07,"spelling:subjectivity":-0.16,"spelling:polarity":-0.02,"conjunctions:subjectivity":0.45,"conjunctions:polarity":-0.03,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":-0.07}');
INSERT INTO "release_entries" VALUES(1,'splendid','splendid','adjective',1,1.0,'subjective',1.0,0.383,'label',1,0,-0.177,0.943,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.81,"neighbours:polarity":0.07,"spelling:subjectivity":-0.21,"spelling:polarity":-0.01,"conjunctions:subjectivity":0.45,"conjunctions:polarity":-0.03,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.15,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'stunning','stun','adjective',4,1.0,'subjective',1.0,0.429,'label',4,0,-0.098,0.956,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.16,"marker:very":-0.13,"marker:really":-0.08,"marker:truly":0.0,"marker:so":-0.12,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.85,"pros_cons":0.0,"coherence":0.48,"opinions_nearby":-0.49,"negated":-0.13,"neighbours:subjectivity":0.81,"neighbours:polarity":0.25,"spelling:subjectivity":0.24,"spelling:polarity":0.06,"conjunctions:subjectivity":0.71,"conjunctions:polarity":0.28,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.2,"patterns:polarity":0.09}');
INSERT INTO "release_entries" VALUES(1,'sumptuous','sumptuous','adjective',1,1.0,'subjective',0.7,0.266,'label',1,0,-0.305,0.836,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.16,"ratings":0.29,"pros_cons":0.0,"coherence":0.19,"opinions_nearby":-0.17,"negated":-0.03,"neighbours:subjectivity":0.83,"neighbours:polarity":0.26,"spelling:subjectivity":0.13,"spelling:polarity":0.01,"conjunctions:subjectivity":0.43,"conjunctions:polarity":0.14,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.15,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'supportive','supportive','adjective',2,1.0,'subjective',0.7,0.271,'label',1,1,-0.3,0.841,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.41,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.93,"negated":0.34,"neighbours:subjectivity":0.94,"neighbours:polarity":0.38,"spelling:subjectivity":-0.23,"spelling:polarity":0.01,"conjunctions:subjectivity":0.5,"conjunctions:polarity":0.3,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.23,"patterns:polarity":0.03}');
INSERT INTO "release_entries" VALUES(1,'tawdry','tawdry','adjective',3,1.0,'subjective',-0.7,-0.31,'label',0,3,-0.848,0.228,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":0.98,"marker:very":-0.1,"marker:really":1.04,"marker:truly":0.0,"marker:so":1.01,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":-0.19,"ratings":-0.68,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-0.28,"negated":-0.1,"neighbours:subjectivity":1.01,"neighbours:polarity":-0.24,"spelling:subjectivity":-0.24,"spelling:polarity":-0.01,"conjunctions:subjectivity":0.67,"conjunctions:polarity":-0.38,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.27,"patterns:polarity":-0.01}');
INSERT INTO "release_entries" VALUES(1,'terrible','terrible','adjective',4,1.0,'subjective',-1.0,-0.409,'seed',1,3,-0.95,0.132,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":1.23,"marker:very":1.48,"marker:really":-0.08,"marker:truly":0.0,"marker:so":0.98,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.76,"pros_cons":0.0,"coherence":-0.45,"opinions_nearby":-0.49,"negated":0.28,"neighbours:subjectivity":0.97,"neighbours:polarity":-0.1,"spelling:subjectivity":-0.05,"spelling:polarity":0.0,"conjunctions:subjectivity":0.61,"conjunctions:polarity":-0.45,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.27,"patterns:polarity":-0.02}');
INSERT INTO "release_entries" VALUES(1,'tidy','tidy','adjective',3,1.0,'subjective',0.4,0.207,'label',3,0,-0.325,0.738,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":1.26,"marker:very":1.0,"marker:really":-0.06,"marker:truly":0.0,"marker:so":1.52,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":0.7,"pros_cons":0.0,"coherence":0.34,"opinions_nearby":-0.5,"negated":-0.1,"neighbours:subjectivity":0.73,"neighbours:polarity":0.23,"spelling:subjectivity":-0.1,"spelling:polarity":0.0,"conjunctions:subjectivity":0.68,"conjunctions:polarity":0.41,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.26,"patterns:polarity":0.02}');
INSERT INTO "release_entries" VALUES(1,'unbearable','unbearable','adjective',2,1.0,'subjective',-1.0,-0.388,'label',0,2,-0.945,0.169,'','[]',0,1,1,0,'2027-01-02 14:50:55','{"markers":-0.08,"marker:very":-0.07,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":0.8,"neighbours:polarity":-0.27,"spelling:subjectivity":0.33,"spelling:polarity":0.01,"conjunctions:subjectivity":0.63,"conjunctions:polarity":-0.32,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.18,"patterns:polarity":-0.07}');
INSERT INTO "release_entries" VALUES(1,'unfair','unfair','adjective',1,1.0,'subjective',-0.7,-0.253,'label',1,0,-0.838,0.331,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.04,"marker:very":-0.03,"marker:really":-0.02,"marker:truly":0.0,"marker:so":-0.03,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.15,"pros_cons":0.0,"coherence":0.0,"opinions_nearby":-0.57,"negated":0.37,"neighbours:subjectivity":0.81,"neighbours:polarity":0.1,"spelling:subjectivity":-0.05,"spelling:polarity":-0.09,"conjunctions:subjectivity":0.0,"conjunctions:polarity":0.0,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.16,"patterns:polarity":0.0}');
INSERT INTO "release_entries" VALUES(1,'unprofessional','unprofessional','adjective',3,1.0,'subjective',-0.7,-0.293,'label',2,1,-0.852,0.265,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":-0.12,"marker:very":-0.1,"marker:really":-0.06,"marker:truly":0.0,"marker:so":-0.09,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.51,"pros_cons":0.0,"coherence":-0.17,"opinions_nearby":-0.79,"negated":0.6,"neighbours:subjectivity":0.92,"neighbours:polarity":-0.26,"spelling:subjectivity":-0.39,"spelling:polarity":-0.1,"conjunctions:subjectivity":0.32,"conjunctions:polarity":-0.15,"kin:subjectivity":0.0,"kin:polarity":0.0,"patterns:subjectivity":0.21,"patterns:polarity":0.01}');
INSERT INTO "release_entries" VALUES(1,'weak','weak','adjective',2,1.0,'subjective',-0.4,-0.196,'label',0,2,-0.741,0.349,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":0.61,"marker:very":1.03,"marker:really":-0.04,"marker:truly":0.0,"marker:so":-0.06,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-0.5,"pros_cons":0.0,"coherence":-0.32,"opinions_nearby":-0.24,"negated":-0.07,"neighbours:subjectivity":1.1,"neighbours:polarity":-0.24,"spelling:subjectivity":0.08,"spelling:polarity":-0.08,"conjunctions:subjectivity":0.52,"conjunctions:polarity":-0.32,"kin:subjectivity":0.5,"kin:polarity":-0.23,"patterns:subjectivity":0.24,"patterns:polarity":-0.07}');
INSERT INTO "release_entries" VALUES(1,'weaker','weak','adjective',6,1.0,'subjective',-0.4,-0.323,'label',1,5,-0.799,0.153,'','[]',0,1,1,1,'2027-01-02 14:50:55','{"markers":1.56,"marker:very":1.42,"marker:really":0.98,"marker:truly":0.0,"marker:so":1.43,"marker:too":0.0,"marker:quite":0.0,"marker:extremely":0.0,"marker:absolutely":0.0,"marker:utterly":0.0,"marker:totally":0.0,"marker:completely":0.0,"marker:incredibly":0.0,"marker:particularly":0.0,"marker:perfectly":0.0,"marker:terribly":0.0,"marker:genuinely":0.0,"marker:highly":0.0,"marker:deeply":0.0,"marker:simply":0.0,"marker:downright":0.0,"marker:thoroughly":0.0,"marker:pretty":0.0,"marker:rather":0.0,"marker:somewhat":0.0,"marker:fairly":0.0,"marker:a bit":0.0,"marker:most":0.0,"marker:such a":0.0,"marker:what a":0.0,"marker:a real":0.0,"marker:a true":0.0,"marker:a total":0.0,"marker:a complete":0.0,"marker:sheer":0.0,"marker:pure":0.0,"seeds":0.0,"ratings":-1.02,"pros_cons":0.0,"coherence":-0.66,"opinions_nearby":-0.47,"negated":0.22,"neighbours:subjectivity":0.94,"neighbours:polarity":-0.09,"spelling:subjectivity":-0.09,"spelling:polarity":-0.09,"conjunctions:subjectivity":0.68,"conjunctions:polarity":-0.44,"kin:subjectivity":0.46,"kin:polarity":-0.3,"patterns:subjectivity":0.29,"patterns:polarity":-0.01}');
INSERT INTO "release_entries" VALUES(1,'delight','delight','',0,1.0,'subjective',1.0,1.0,'import',0,0,NULL,NULL,'groups.dic','["posemo"]',1,1,0,0,NULL,'{}');
INSERT INTO "release_entries" VALUES(1,'price','price','',0,0.0,'objective',0.0,0.0,'import',0,0,NULL,NULL,'groups.dic','["money"]',0,1,0,0,NULL,'{}');
CREATE TABLE releases (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    created TEXT NOT NULL DEFAULT (datetime('now'))
);
INSERT INTO "releases" VALUES(1,'spring','2027-01-02 14:51:01');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    command TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT (datetime('now')),
    finished TEXT,
    outcome TEXT CHECK (outcome IN ('success', 'partial', 'failure', 'stopped')),
    job TEXT NOT NULL,                  -- JSON
    counts TEXT NOT NULL DEFAULT '{}',  -- JSON
    seconds TEXT NOT NULL DEFAULT '{}', -- JSON, by stage
    errors TEXT NOT NULL DEFAULT '[]'   -- JSON
);
INSERT INTO "runs" VALUES(1,'import','2027-01-02 14:50:55','2027-01-02 14:50:55','success','{"lang": "en", "score": {"encoder": "none"}, "crawl": {"delay": 0}, "workers": 1}','{"positive": 2, "negative": 1, "wildcards": 1, "with categories only": 1}','{"import": 0.03}','[]');
INSERT INTO "runs" VALUES(2,'run','2027-01-02 14:50:55','2027-01-02 14:51:01','success','{"lang": "en", "score": {"encoder": "none"}, "crawl": {"delay": 0}, "workers": 1, "sources": ["/data/reviews.jsonl", "http://kettles.example/reviews"]}','{"new reviews": 63, "low": 30, "high": 32, "unrated": 1, "reviews": 63, "files": 1, "pages fetched": 2, "pages read": 2, "reviews on pages": 8, "reviews in another language": 0, "new documents": 8, "candidates": 223, "new terms": 77, "scored": 201, "weighted": 201, "words": 79, "phrases": 1}','{"add": 0.0, "crawl": 1.46, "mine": 1.66, "score": 2.36, "run": 5.48}','[]');
INSERT INTO "runs" VALUES(3,'score','2027-01-02 14:51:01','2027-01-02 14:51:01','success','{"lang": "en", "score": {"encoder": "none"}, "crawl": {"delay": 0}, "workers": 1, "sources": ["/data/reviews.jsonl", "http://kettles.example/reviews"]}','{"candidates": 223, "new terms": 0, "scored": 201, "weighted": 201, "words": 79, "phrases": 1}','{"mine": 0.12, "score": 0.06}','[]');
CREATE TABLE scores (
    term TEXT PRIMARY KEY,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL,
    words INTEGER NOT NULL, -- 1 for a word, more for a phrase
    count INTEGER NOT NULL,
    high INTEGER NOT NULL,  -- highly rated reviews and pros that hold it
    low INTEGER NOT NULL,
    subjectivity REAL NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    lean REAL NOT NULL,     -- the weight as fitted, even where it reverses a clear meaning
    weight_min REAL,        -- 95% interval of the lean; NULL without ratings or pros/cons
    weight_max REAL,
    origin TEXT NOT NULL,
    confident INTEGER NOT NULL, -- 1 if it belongs in the default export
    own INTEGER NOT NULL,       -- 1 if meaning and lean clearly differ: the domain's own
    disputed INTEGER NOT NULL,  -- 1 if the lean reverses a clear meaning
    stock INTEGER NOT NULL,     -- 1 if VADER lists it; its lean is then fitted even if it is not confident
    rejected TEXT,              -- why it is no entry, whatever its scores
    model_subjectivity REAL NOT NULL, -- what the evidence says without the term's own label or verdict
    model_polarity REAL NOT NULL,
    evidence TEXT NOT NULL      -- JSON: one value for each row of `features`
);
INSERT INTO "scores" VALUES('account','account','noun',1,5,1,4,0.0,'objective',0.0,-0.066,-0.552,0.419,'label',0,0,0,0,NULL,0.121,-0.173,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.54,0.0,-0.63,0.14,-0.16,null,null,null,null,null,-0.93,-0.12,null,-0.12,0.03,null,0.0,0.0,0.0,0.0,-0.2,0.02,null]');
INSERT INTO "scores" VALUES('actress','actress','noun',1,6,3,2,0.0,'objective',0.0,0.042,-0.432,0.516,'label',0,0,0,0,NULL,0.12,0.153,'[null,null,null,null,-0.23,-0.19,-0.12,0.0,-0.18,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.2,0.0,0.75,0.14,-0.19,null,null,null,null,null,-0.66,0.04,null,-0.23,-0.01,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('agreeable','agreeable','adjective',1,2,1,1,1.0,'subjective',0.4,0.209,-0.333,0.751,'label',1,0,0,1,NULL,0.931,0.361,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.41,0.0,0.18,-0.58,0.34,null,null,null,null,null,0.92,0.1,null,0.09,-0.05,null,0.39,0.21,0.0,0.0,0.22,0.0,null]');
INSERT INTO "scores" VALUES('analog','analog','adjective',1,1,0,1,0.0,'objective',0.0,-0.017,-0.588,0.554,'label',0,0,0,0,NULL,0.272,-0.021,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,0.0,-0.61,-0.03,null,null,null,null,null,-0.69,-0.0,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.07,0.0,null]');
INSERT INTO "scores" VALUES('appalling','appall','adjective',1,3,1,2,1.0,'subjective',-1.0,-0.415,-0.957,0.127,'label',1,0,0,1,NULL,0.958,-0.268,'[null,null,null,null,0.98,-0.1,1.55,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.6,0.0,-0.34,-0.57,0.31,null,null,null,null,null,0.71,0.14,null,0.3,0.16,null,0.27,-0.18,0.0,0.0,0.22,-0.02,null]');
INSERT INTO "scores" VALUES('aspect','aspect','noun',1,4,2,2,0.0,'objective',0.0,-0.009,-0.51,0.492,'label',0,0,0,0,NULL,0.176,0.129,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,0.78,-0.09,-0.13,null,null,null,null,null,-0.48,0.05,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('atrocious','atrocious','adjective',1,2,0,2,1.0,'subjective',-1.0,-0.397,-0.947,0.154,'label',1,0,0,0,NULL,0.948,-0.708,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,0.81,-0.13,null,0.21,0.0,null,0.63,-0.3,0.0,0.0,0.17,-0.05,null]');
INSERT INTO "scores" VALUES('awful','awful','adjective',1,7,3,4,1.0,'subjective',-1.0,-0.467,-0.98,0.046,'seed',1,0,0,1,NULL,0.998,-0.699,'[null,null,null,null,1.12,0.88,0.96,0.0,0.9,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-1.03,0.0,-0.59,-0.84,0.7,null,null,null,null,null,1.28,-0.09,null,0.15,-0.18,null,0.67,-0.31,0.0,0.0,0.31,-0.03,null]');
INSERT INTO "scores" VALUES('bad','bad','adjective',1,1,1,0,1.0,'subjective',-1.0,-0.364,-0.946,0.218,'seed',1,0,0,1,NULL,0.728,0.067,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,0.11,null,-0.18,0.0,null,0.0,0.0,0.0,0.0,0.16,0.0,null]');
INSERT INTO "scores" VALUES('beguiling','beguile','adjective',1,1,1,0,1.0,'subjective',0.7,0.258,-0.316,0.833,'label',1,0,0,0,NULL,0.836,-0.032,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.63,-0.02,null,0.3,0.0,null,0.31,0.07,0.0,0.0,0.16,-0.06,null]');
INSERT INTO "scores" VALUES('bilingual','bilingual','adjective',1,5,3,2,0.0,'objective',0.0,0.028,-0.476,0.533,'label',0,0,0,0,NULL,0.064,-0.001,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.2,0.0,-0.01,0.29,-0.16,null,null,null,null,null,-0.84,-0.02,null,-0.27,-0.02,null,0.0,0.0,0.0,0.0,-0.18,0.01,null]');
INSERT INTO "scores" VALUES('blenky','blenky','adjective',1,8,5,3,1.0,'subjective',-0.5,-0.344,-0.843,0.155,'verdict',1,0,0,0,NULL,0.978,-0.535,'[null,null,null,null,-0.3,-0.24,-0.15,0.0,-0.23,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-1.03,0.0,-0.47,-1.13,1.01,null,null,null,null,null,0.86,-0.03,null,-0.09,0.02,null,0.59,-0.33,0.0,0.0,0.21,0.01,null]');
INSERT INTO "scores" VALUES('botanical','botanical','adjective',1,5,2,3,0.0,'objective',0.0,-0.03,-0.535,0.475,'label',0,0,0,0,NULL,0.096,0.008,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.16,0.0,-0.14,-0.4,-0.16,null,null,null,null,null,-0.77,0.04,null,-0.39,-0.02,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('bread','bread','noun',1,2,1,1,0.0,'objective',0.0,0.007,-0.552,0.565,'label',0,0,0,0,NULL,0.439,0.061,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,0.0,-0.99,-0.07,null,null,null,null,null,-0.25,0.04,null,-0.15,-0.05,null,0.0,0.0,0.0,0.0,-0.01,0.01,null]');
INSERT INTO "scores" VALUES('british','british','adjective',1,3,2,1,0.0,'objective',0.0,0.027,-0.5,0.555,'label',0,0,0,0,NULL,0.119,0.07,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.23,0.0,0.44,0.35,-0.1,null,null,null,null,null,-0.84,0.03,null,-0.06,-0.09,null,0.0,0.0,0.0,0.0,-0.15,0.01,null]');
INSERT INTO "scores" VALUES('cable','cable','noun',1,4,2,2,0.0,'objective',0.0,0.008,-0.497,0.513,'label',0,0,0,0,NULL,0.306,-0.165,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,-0.59,-0.38,-0.13,null,null,null,null,null,-0.61,-0.22,null,0.17,0.01,null,0.0,0.0,0.0,0.0,-0.13,0.01,null]');
INSERT INTO "scores" VALUES('captivating','captivate','adjective',1,3,2,1,1.0,'subjective',0.7,0.301,-0.247,0.85,'label',1,0,0,0,NULL,0.994,0.686,'[null,null,null,null,0.98,-0.1,1.04,0.0,1.01,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.61,0.0,0.33,-0.57,0.31,null,null,null,null,null,0.92,0.07,null,0.33,-0.04,null,0.64,0.4,0.0,0.0,0.27,0.03,null]');
INSERT INTO "scores" VALUES('cartographer','cartographer','noun',1,2,2,0,0.0,'objective',0.0,0.049,-0.496,0.595,'label',0,0,0,0,NULL,0.137,0.262,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.68,0.26,-0.07,null,null,null,null,null,-1.02,0.22,null,-0.36,0.01,null,0.0,0.0,0.0,0.0,-0.19,0.01,null]');
INSERT INTO "scores" VALUES('cashier','cashier','noun',1,4,0,4,0.0,'objective',0.0,-0.094,-0.593,0.406,'label',0,0,0,0,NULL,0.112,-0.235,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.83,0.0,-1.1,0.31,-0.13,null,null,null,null,null,-1.01,-0.16,null,-0.31,0.01,null,0.0,0.0,0.0,0.0,-0.19,0.02,null]');
INSERT INTO "scores" VALUES('cheesy','cheesy','adjective',1,3,1,2,1.0,'subjective',-0.4,-0.211,-0.755,0.332,'label',1,0,0,0,NULL,0.989,-0.703,'[null,null,null,null,0.57,1.0,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.6,0.0,-0.34,-0.57,0.31,null,null,null,null,null,1.27,-0.21,null,-0.06,-0.05,null,0.62,-0.22,0.0,0.0,0.26,-0.05,null]');
INSERT INTO "scores" VALUES('clerical','clerical','adjective',1,1,1,0,0.0,'objective',0.0,0.027,-0.538,0.592,'label',0,0,0,0,NULL,0.106,0.085,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.46,0.3,-0.03,null,null,null,null,null,-0.99,0.0,null,-0.39,-0.02,null,0.0,0.0,0.0,0.0,-0.1,0.0,null]');
INSERT INTO "scores" VALUES('coastal','coastal','adjective',1,2,2,0,0.0,'objective',0.0,0.046,-0.502,0.594,'label',0,0,0,0,NULL,0.149,0.17,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.78,0.4,-0.07,null,null,null,null,null,-0.83,0.01,null,-0.23,-0.02,null,0.0,0.0,0.0,0.0,-0.1,0.0,null]');
INSERT INTO "scores" VALUES('comfortable','comfortable','adjective',1,2,2,0,1.0,'subjective',0.7,0.308,-0.234,0.849,'label',1,0,0,1,NULL,0.966,0.56,'[null,null,null,null,0.61,-0.07,-0.04,0.0,1.04,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,1.05,0.12,null,0.19,-0.14,null,0.57,0.24,0.0,0.0,0.22,0.04,null]');
INSERT INTO "scores" VALUES('confusing','confuse','adjective',1,1,0,1,1.0,'subjective',-0.4,-0.175,-0.736,0.386,'label',1,0,0,1,NULL,0.848,-0.044,'[null,null,null,null,0.65,-0.03,-0.02,0.0,1.07,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.55,0.15,null,0.27,0.11,null,0.5,-0.22,0.0,0.0,0.16,0.06,null]');
INSERT INTO "scores" VALUES('context','context','noun',1,5,0,5,0.0,'objective',0.0,-0.086,-0.593,0.42,'label',0,0,0,0,NULL,0.151,-0.2,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.96,0.0,-1.23,0.29,-0.16,null,null,null,null,null,-0.66,0.04,null,-0.03,-0.07,null,0.0,0.0,0.0,0.0,-0.19,-0.0,null]');
INSERT INTO "scores" VALUES('contrived','contrive','adjective',1,4,1,3,1.0,'subjective',-0.4,-0.261,-0.769,0.247,'label',1,0,0,0,NULL,0.989,-0.885,'[null,null,null,null,0.53,0.97,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.76,0.0,-0.47,-0.56,0.28,null,null,null,null,null,1.29,-0.36,null,-0.42,-0.02,null,0.7,-0.31,0.0,0.0,0.26,-0.03,null]');
INSERT INTO "scores" VALUES('controller','controller','noun',1,2,2,0,0.0,'objective',0.0,0.051,-0.493,0.595,'label',0,0,0,0,NULL,0.204,0.318,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.58,0.11,-0.07,null,null,null,null,null,-1.05,0.37,null,-0.22,-0.12,null,0.0,0.0,0.0,0.0,-0.16,0.0,null]');
INSERT INTO "scores" VALUES('cute','cute','adjective',1,3,2,1,1.0,'subjective',0.4,0.208,-0.333,0.749,'label',1,0,0,1,NULL,0.964,0.245,'[null,null,null,null,0.57,1.0,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.61,0.0,0.33,-0.57,0.31,null,null,null,null,null,1.23,0.1,null,-0.1,0.0,null,0.55,0.14,0.0,0.0,0.25,-0.03,null]');
INSERT INTO "scores" VALUES('decent','decent','adjective',1,3,3,0,1.0,'subjective',0.4,0.231,-0.292,0.753,'label',1,0,0,0,NULL,0.977,0.724,'[null,null,null,null,0.98,-0.1,-0.06,0.0,1.52,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.7,0.0,0.46,-0.35,-0.1,null,null,null,null,null,1.0,0.27,null,-0.09,0.12,null,0.6,0.27,0.0,0.0,0.22,0.03,null]');
INSERT INTO "scores" VALUES('disgusting','disgust','adjective',1,1,0,1,1.0,'subjective',-1.0,-0.361,-0.939,0.218,'label',1,0,0,1,NULL,0.97,-0.72,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.72,-0.31,null,0.46,0.16,null,0.31,-0.12,0.0,0.0,0.19,-0.1,null]');
INSERT INTO "scores" VALUES('doctor','doctor','noun',1,3,1,2,0.0,'objective',0.0,-0.028,-0.558,0.503,'label',0,0,0,0,NULL,0.132,0.005,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.21,0.0,0.12,-0.01,-0.1,null,null,null,null,null,-0.66,0.04,null,-0.27,-0.01,null,0.0,0.0,0.0,0.0,-0.08,0.01,null]');
INSERT INTO "scores" VALUES('dragon','dragon','noun',1,4,2,2,0.0,'objective',0.0,0.007,-0.508,0.521,'label',0,0,0,0,NULL,0.07,-0.041,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,-0.01,0.31,-0.13,null,null,null,null,null,-1.06,-0.09,null,-0.23,-0.01,null,0.0,0.0,0.0,0.0,-0.19,0.0,null]');
INSERT INTO "scores" VALUES('economic','economic','adjective',1,1,0,1,0.0,'objective',0.0,-0.028,-0.59,0.534,'label',0,0,0,0,NULL,0.263,0.0,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,0.0,-0.61,-0.03,null,null,null,null,null,-0.66,0.03,null,-0.09,-0.02,null,0.0,0.0,0.0,0.0,-0.07,0.0,null]');
INSERT INTO "scores" VALUES('employee','employee','noun',1,3,2,1,0.0,'objective',0.0,0.039,-0.483,0.561,'label',0,0,0,0,NULL,0.122,0.041,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.23,0.0,-0.01,0.12,-0.1,null,null,null,null,null,-0.84,0.04,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.13,0.02,null]');
INSERT INTO "scores" VALUES('engine','engine','noun',1,2,2,0,0.0,'objective',0.0,0.036,-0.52,0.592,'label',0,0,0,0,NULL,0.12,0.171,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.78,0.4,-0.07,null,null,null,null,null,-0.84,0.04,null,-0.23,-0.01,null,0.0,0.0,0.0,0.0,-0.2,0.01,null]');
INSERT INTO "scores" VALUES('episode','episode','noun',1,9,2,6,0.0,'objective',0.0,-0.042,-0.459,0.375,'label',0,0,0,0,NULL,0.078,-0.043,'[null,null,null,null,-0.33,-0.27,-0.17,0.0,-0.25,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.56,0.0,-0.52,-0.07,-0.27,null,null,null,null,null,-0.9,0.13,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.2,-0.0,null]');
INSERT INTO "scores" VALUES('excellent','excellent','adjective',1,3,2,1,1.0,'subjective',1.0,0.403,-0.143,0.949,'seed',1,0,0,1,NULL,0.989,0.68,'[null,null,null,null,0.57,1.0,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.61,0.0,0.33,-0.57,0.31,null,null,null,null,null,1.26,0.14,null,-0.05,0.02,null,0.66,0.37,0.0,0.0,0.27,0.02,null]');
INSERT INTO "scores" VALUES('fabulous','fabulous','adjective',1,1,1,0,1.0,'subjective',1.0,0.37,-0.201,0.941,'label',1,0,0,1,NULL,0.821,0.201,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.73,0.06,null,0.28,-0.12,null,0.4,0.06,0.0,0.0,0.16,0.02,null]');
INSERT INTO "scores" VALUES('federal','federal','adjective',1,1,0,1,0.0,'objective',0.0,-0.021,-0.589,0.547,'label',0,0,0,0,NULL,0.207,-0.034,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,0.0,-0.61,-0.03,null,null,null,null,null,-0.61,-0.03,null,-0.49,-0.03,null,0.0,0.0,0.0,0.0,-0.07,0.0,null]');
INSERT INTO "scores" VALUES('ferrous','ferrous','adjective',1,1,1,0,0.0,'objective',0.0,0.019,-0.552,0.59,'label',0,0,0,0,NULL,0.205,0.079,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.46,0.3,-0.03,null,null,null,null,null,-0.85,-0.01,null,0.28,0.06,null,0.0,0.0,0.0,0.0,-0.12,0.0,null]');
INSERT INTO "scores" VALUES('fiddly','fiddly','adjective',1,2,1,1,1.0,'subjective',-0.4,-0.181,-0.741,0.379,'label',1,0,0,0,NULL,0.945,-0.246,'[null,null,null,null,0.61,1.03,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.4,0.0,-0.18,-0.58,0.34,null,null,null,null,null,1.01,-0.14,null,-0.13,-0.05,null,0.31,0.03,0.0,0.0,0.23,-0.04,null]');
INSERT INTO "scores" VALUES('filthy','filthy','adjective',1,1,0,1,1.0,'subjective',-0.7,-0.263,-0.836,0.309,'label',1,0,0,0,NULL,0.941,-0.713,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.7,-0.3,null,-0.14,-0.02,null,0.31,-0.12,0.0,0.0,0.19,-0.1,null]');
INSERT INTO "scores" VALUES('firmware','firmware','noun',1,3,2,1,0.0,'objective',0.0,0.044,-0.475,0.564,'label',0,0,0,0,NULL,0.128,0.107,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.23,0.0,0.24,0.12,-0.1,null,null,null,null,null,-1.02,0.13,null,0.02,-0.03,null,0.0,0.0,0.0,0.0,-0.23,0.01,null]');
INSERT INTO "scores" VALUES('flimsy','flimsy','adjective',1,1,0,1,1.0,'subjective',-0.4,-0.241,-0.754,0.272,'label',1,0,0,0,NULL,0.41,0.084,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.29,0.0,-0.61,-0.03,null,null,null,null,null,-0.16,0.17,null,-0.06,-0.05,null,0.0,0.0,0.0,0.0,-0.0,-0.0,null]');
INSERT INTO "scores" VALUES('former','former','adjective',1,3,2,1,0.0,'objective',0.0,0.032,-0.508,0.573,'label',0,0,0,0,NULL,0.095,0.065,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.23,0.0,0.21,0.35,-0.1,null,null,null,null,null,-0.77,0.01,null,-0.25,-0.02,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('frustrating','frustrate','adjective',1,1,0,1,1.0,'subjective',-0.7,-0.284,-0.843,0.275,'label',1,0,0,1,NULL,0.943,-0.612,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.79,-0.22,null,0.44,0.16,null,0.5,-0.21,0.0,0.0,0.18,-0.06,null]');
INSERT INTO "scores" VALUES('funniest','funny','adjective',1,1,1,0,1.0,'subjective',0.7,0.273,-0.292,0.839,'label',1,0,0,1,NULL,0.888,0.262,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.72,0.01,null,-0.02,0.1,null,0.47,0.36,0.0,0.0,0.16,-0.06,null]');
INSERT INTO "scores" VALUES('gearbox','gearbox','noun',1,2,1,1,0.0,'objective',0.0,0.009,-0.542,0.559,'label',0,0,0,0,NULL,0.13,-0.07,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,-0.01,0.11,-0.07,null,null,null,null,null,-0.95,-0.19,null,-0.16,0.02,null,0.0,0.0,0.0,0.0,-0.13,0.02,null]');
INSERT INTO "scores" VALUES('general','general','adjective',1,3,1,2,0.0,'objective',0.0,-0.019,-0.538,0.5,'label',0,0,0,0,NULL,0.192,0.013,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.21,0.0,-0.34,-0.57,-0.1,null,null,null,null,null,-0.73,0.12,null,-0.18,0.16,null,0.0,0.0,0.39,-0.03,-0.16,0.01,null]');
INSERT INTO "scores" VALUES('generous','generous','adjective',1,2,0,2,1.0,'subjective',0.7,0.275,-0.301,0.852,'label',1,0,0,1,NULL,0.819,0.039,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.28,0.0,0.0,-0.99,0.63,null,null,null,null,null,0.82,-0.04,null,-0.13,-0.02,null,0.0,0.0,-0.16,0.04,0.16,0.01,null]');
INSERT INTO "scores" VALUES('german','german','adjective',1,3,2,1,0.0,'objective',0.0,0.035,-0.493,0.563,'label',0,0,0,0,NULL,0.124,0.037,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.23,0.0,-0.01,0.12,-0.1,null,null,null,null,null,-0.71,0.06,null,-0.16,0.02,null,0.0,0.0,0.0,0.0,-0.14,0.01,null]');
INSERT INTO "scores" VALUES('ghost','ghost','noun',1,1,1,0,0.0,'objective',0.0,-0.096,-0.665,0.472,'label',0,0,0,1,NULL,0.249,0.236,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.46,0.3,-0.03,null,null,null,null,null,-0.71,0.14,null,-0.04,0.06,null,0.0,0.0,0.0,0.0,-0.11,0.03,null]');
INSERT INTO "scores" VALUES('glass','glass','noun',1,4,2,2,0.0,'objective',0.0,-0.022,-0.522,0.479,'label',0,0,0,0,NULL,0.138,-0.115,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,-0.13,0.03,-0.13,null,null,null,null,null,-0.74,-0.21,null,-0.12,-0.03,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('gloomy','gloomy','adjective',1,1,1,0,1.0,'subjective',-0.4,-0.157,-0.738,0.424,'label',1,0,0,1,NULL,0.709,0.033,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,0.06,null,-0.19,-0.01,null,0.0,0.0,0.0,0.0,0.16,0.0,null]');
INSERT INTO "scores" VALUES('godawful','godawful','adjective',1,2,0,2,1.0,'subjective',-1.0,-0.394,-0.944,0.157,'label',1,0,0,0,NULL,0.963,-0.815,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,0.85,-0.37,null,0.26,-0.08,null,0.64,-0.2,0.0,0.0,0.18,-0.06,null]');
INSERT INTO "scores" VALUES('good','good','adjective',1,4,4,0,1.0,'subjective',1.0,0.47,-0.021,0.961,'seed',1,0,0,1,NULL,0.908,0.404,'[null,null,null,null,0.53,-0.13,-0.08,0.0,0.98,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.85,0.0,0.33,-0.78,-0.13,null,null,null,null,null,0.3,0.02,null,-0.04,-0.05,null,0.41,0.12,0.0,0.0,0.22,0.04,null]');
INSERT INTO "scores" VALUES('gorgeous','gorgeous','adjective',1,2,2,0,1.0,'subjective',0.7,0.294,-0.259,0.847,'label',1,0,0,1,NULL,0.949,0.722,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,0.8,0.24,null,0.32,-0.09,null,0.57,0.22,0.0,0.0,0.18,0.07,null]');
INSERT INTO "scores" VALUES('graceful','graceful','adjective',1,1,0,1,1.0,'subjective',0.7,0.255,-0.328,0.839,'label',1,0,0,1,NULL,0.759,-0.001,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,-0.04,null,0.05,-0.1,null,0.0,0.0,0.0,0.0,0.16,0.01,null]');
INSERT INTO "scores" VALUES('gray','gray','adjective',1,1,0,1,0.0,'objective',0.0,-0.023,-0.589,0.542,'label',0,0,0,0,NULL,0.27,0.004,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,0.0,-0.61,-0.03,null,null,null,null,null,-0.65,0.03,null,0.01,0.12,null,0.0,0.0,0.0,0.0,-0.07,0.0,null]');
INSERT INTO "scores" VALUES('great','great','adjective',1,2,2,0,1.0,'subjective',1.0,0.391,-0.162,0.945,'seed',1,0,0,1,NULL,0.975,0.819,'[null,null,null,null,1.01,-0.07,-0.04,0.0,1.55,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,0.62,0.05,null,0.1,0.22,null,0.49,0.32,0.52,0.31,0.16,0.06,null]');
INSERT INTO "scores" VALUES('greatest','great','adjective',1,1,1,0,1.0,'subjective',1.0,0.383,-0.178,0.943,'label',1,0,0,1,NULL,0.949,0.76,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.81,0.17,null,0.29,0.37,null,0.47,0.36,0.56,0.18,0.16,0.02,null]');
INSERT INTO "scores" VALUES('gripping','grip','adjective',1,3,2,1,1.0,'subjective',0.7,0.305,-0.241,0.851,'label',1,0,0,0,NULL,0.993,0.777,'[null,null,null,null,0.57,-0.1,-0.06,0.0,1.01,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.61,0.0,0.33,-0.57,0.31,null,null,null,null,null,1.2,0.28,null,0.34,0.17,null,0.65,0.28,0.0,0.0,0.27,0.05,null]');
INSERT INTO "scores" VALUES('hand','hand','noun',1,4,3,1,0.0,'objective',0.0,0.198,-0.313,0.709,'label',0,0,0,1,NULL,0.156,0.21,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.42,0.0,0.53,0.23,-0.13,null,null,null,null,null,-1.07,0.05,null,0.01,0.06,null,0.0,0.0,0.0,0.0,-0.19,0.02,null]');
INSERT INTO "scores" VALUES('handy','handy','adjective',1,5,4,1,1.0,'subjective',0.4,0.268,-0.233,0.77,'label',1,0,0,0,NULL,0.995,0.921,'[null,null,null,null,1.19,0.94,-0.1,0.0,1.46,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.92,0.0,0.58,-0.56,0.25,null,null,null,null,null,1.18,0.15,null,-0.24,0.0,null,0.67,0.49,0.0,0.0,0.29,0.02,null]');
INSERT INTO "scores" VALUES('heartwarming','heartwarming','adjective',1,1,0,1,1.0,'subjective',0.7,0.254,-0.33,0.838,'label',1,0,0,1,NULL,0.776,0.004,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,-0.04,null,0.25,0.07,null,0.0,0.0,0.0,0.0,0.16,0.01,null]');
INSERT INTO "scores" VALUES('hideous','hideous','adjective',1,1,0,1,1.0,'subjective',-1.0,-0.372,-0.942,0.198,'label',1,0,0,0,NULL,0.902,-0.517,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.83,-0.23,null,0.17,0.1,null,0.47,-0.14,0.0,0.0,0.17,-0.05,null]');
INSERT INTO "scores" VALUES('hitchcock','hitchcock','noun',1,3,2,1,0.0,'objective',0.0,0.016,-0.494,0.525,'label',0,0,0,0,NULL,0.115,0.106,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.23,0.0,0.24,0.12,-0.1,null,null,null,null,null,-0.95,0.11,null,-0.14,-0.07,null,0.0,0.0,0.0,0.0,-0.21,0.0,null]');
INSERT INTO "scores" VALUES('honda','honda','noun',1,3,2,1,0.0,'objective',0.0,0.03,-0.497,0.556,'label',0,0,0,0,NULL,0.136,0.048,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.23,0.0,-0.01,0.12,-0.1,null,null,null,null,null,-0.62,0.04,null,-0.19,-0.01,null,0.0,0.0,0.0,0.0,-0.12,0.01,null]');
INSERT INTO "scores" VALUES('hourly','hourly','adjective',1,3,0,3,0.0,'objective',0.0,-0.076,-0.594,0.442,'label',0,0,0,0,NULL,0.186,-0.194,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.68,0.0,-0.96,0.35,-0.1,null,null,null,null,null,-0.64,-0.02,null,-0.09,-0.04,null,0.0,0.0,0.0,0.0,-0.11,0.01,null]');
INSERT INTO "scores" VALUES('incoherent','incoherent','adjective',1,3,0,3,1.0,'subjective',-0.7,-0.311,-0.847,0.225,'label',1,0,0,0,NULL,0.99,-0.822,'[null,null,null,null,1.26,1.0,1.04,0.0,1.01,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.68,0.0,-0.47,-0.35,-0.1,null,null,null,null,null,0.83,-0.09,null,-0.07,0.16,null,0.6,-0.48,0.0,0.0,0.29,-0.03,null]');
INSERT INTO "scores" VALUES('interesting','interest','adjective',1,1,1,0,1.0,'subjective',0.4,0.166,-0.401,0.733,'label',1,0,0,1,NULL,0.956,0.63,'[null,null,null,null,0.65,-0.03,-0.02,0.0,1.07,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.57,0.17,null,0.29,-0.09,null,0.43,0.2,0.0,0.0,0.18,0.08,null]');
INSERT INTO "scores" VALUES('interview','interview','noun',1,1,1,0,0.0,'objective',0.0,0.034,-0.526,0.593,'label',0,0,0,0,NULL,0.207,0.182,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.33,0.08,-0.03,null,null,null,null,null,-1.04,0.21,null,0.01,0.08,null,0.0,0.0,0.0,0.0,-0.14,0.0,null]');
INSERT INTO "scores" VALUES('investigation','investigation','noun',1,2,2,0,0.0,'objective',0.0,0.036,-0.518,0.59,'label',0,0,0,0,NULL,0.231,0.417,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.58,0.11,-0.07,null,null,null,null,null,-0.95,0.48,null,-0.35,-0.02,null,0.0,0.0,0.0,0.0,-0.17,0.0,null]');
INSERT INTO "scores" VALUES('keyboard','keyboard','noun',1,4,1,3,0.0,'objective',0.0,-0.044,-0.576,0.488,'label',0,0,0,0,NULL,0.092,-0.154,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,-0.39,0.0,-0.33,0.23,-0.13,null,null,null,null,null,-0.93,-0.25,null,-0.32,-0.01,null,0.0,0.0,0.0,0.0,-0.22,0.01,null]');
INSERT INTO "scores" VALUES('lackluster','lacklustre','adjective',1,1,0,1,1.0,'subjective',-0.4,-0.184,-0.737,0.369,'label',1,0,0,0,NULL,0.901,-0.526,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.63,-0.11,null,-0.38,-0.05,null,0.43,-0.11,0.0,0.0,0.18,-0.09,null]');
INSERT INTO "scores" VALUES('language','language','noun',1,6,3,3,0.0,'objective',0.0,-0.019,-0.509,0.47,'label',0,0,0,0,NULL,0.096,0.146,'[null,null,null,null,-0.23,-0.19,-0.12,0.0,-0.18,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.02,0.0,0.17,0.14,-0.19,null,null,null,null,null,-0.99,0.21,null,-0.17,-0.06,null,0.0,0.0,0.0,0.0,-0.2,-0.01,null]');
INSERT INTO "scores" VALUES('laughable','laughable','adjective',1,2,0,2,1.0,'subjective',-0.7,-0.29,-0.842,0.262,'label',1,0,0,1,NULL,0.913,-0.167,'[null,null,null,null,0.61,-0.07,-0.04,0.0,1.04,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,1.06,-0.04,null,0.1,-0.0,null,0.5,-0.07,0.0,0.0,0.23,0.01,null]');
INSERT INTO "scores" VALUES('lawyer','lawyer','noun',1,3,2,1,0.0,'objective',0.0,0.029,-0.505,0.564,'label',0,0,0,0,NULL,0.12,0.183,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.23,0.0,0.11,0.24,-0.1,null,null,null,null,null,-1.03,0.27,null,-0.19,-0.07,null,0.0,0.0,0.0,0.0,-0.19,0.02,null]');
INSERT INTO "scores" VALUES('levels','level','noun',1,1,1,0,0.0,'objective',0.0,0.027,-0.538,0.592,'label',0,0,0,0,NULL,0.153,0.103,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.46,0.3,-0.03,null,null,null,null,null,-0.57,0.06,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.17,-0.0,null]');
INSERT INTO "scores" VALUES('likable','likable','adjective',1,3,2,1,1.0,'subjective',0.4,0.227,-0.303,0.756,'label',1,0,0,0,NULL,0.946,0.111,'[null,null,null,null,0.57,1.0,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.61,0.0,0.33,-0.57,0.31,null,null,null,null,null,1.25,-0.08,null,0.09,-0.05,null,0.28,0.13,0.0,0.0,0.25,-0.03,null]');
INSERT INTO "scores" VALUES('local','local','adjective',1,4,2,2,0.0,'objective',0.0,0.016,-0.503,0.535,'label',0,0,0,0,NULL,0.105,0.057,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.02,0.0,0.09,0.23,-0.13,null,null,null,null,null,-0.62,0.14,null,-0.28,-0.06,null,0.0,0.0,0.0,0.0,-0.14,0.0,null]');
INSERT INTO "scores" VALUES('lousy','lousy','adjective',1,1,0,1,1.0,'subjective',-0.7,-0.278,-0.838,0.283,'label',1,0,0,1,NULL,0.756,-0.219,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.72,-0.06,null,-0.09,-0.04,null,0.43,-0.13,0.0,0.0,0.15,0.0,null]');
INSERT INTO "scores" VALUES('lucid','lucid','adjective',1,3,2,1,1.0,'subjective',0.4,0.212,-0.329,0.753,'label',1,0,0,0,NULL,0.983,0.968,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.61,0.0,0.33,-0.57,0.31,null,null,null,null,null,0.99,0.43,null,-0.14,0.03,null,0.66,0.37,0.0,0.0,0.23,0.05,null]');
INSERT INTO "scores" VALUES('magnanimous','magnanimous','adjective',1,1,1,0,1.0,'subjective',0.7,0.274,-0.294,0.843,'label',1,0,0,0,NULL,0.905,0.318,'[null,null,null,null,0.65,-0.03,1.08,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.49,-0.0,null,0.32,0.13,null,0.38,0.25,0.0,0.0,0.18,-0.0,null]');
INSERT INTO "scores" VALUES('magnificent','magnificent','adjective',1,3,3,0,1.0,'subjective',1.0,0.419,-0.115,0.954,'label',1,0,0,1,NULL,0.974,0.722,'[null,null,null,null,0.57,-0.1,1.04,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.7,0.0,0.46,-0.35,-0.1,null,null,null,null,null,1.0,0.11,null,0.08,0.16,null,0.6,0.32,0.0,0.0,0.25,0.05,null]');
INSERT INTO "scores" VALUES('main','main','adjective',1,1,0,1,0.0,'objective',0.0,-0.022,-0.591,0.547,'label',0,0,0,0,NULL,0.151,-0.079,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.47,0.3,-0.03,null,null,null,null,null,-0.76,-0.02,null,-0.12,0.01,null,0.0,0.0,0.0,0.0,-0.12,0.0,null]');
INSERT INTO "scores" VALUES('manager','manager','noun',1,3,2,1,0.0,'objective',0.0,0.019,-0.516,0.555,'label',0,0,0,0,NULL,0.125,0.176,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.23,0.0,0.44,0.35,-0.1,null,null,null,null,null,-0.85,0.04,null,-0.23,0.0,null,0.0,0.0,0.0,0.0,-0.17,0.04,null]');
INSERT INTO "scores" VALUES('marriage','marriage','noun',1,3,1,2,0.0,'objective',0.0,-0.021,-0.555,0.513,'label',0,0,0,0,NULL,0.069,0.037,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.03,-0.21,0.0,-0.26,0.12,-0.1,null,null,null,null,null,-0.97,0.13,null,-0.39,0.02,null,0.0,0.0,-0.38,0.0,-0.21,0.01,null]');
INSERT INTO "scores" VALUES('married','marry','adjective',1,2,1,1,0.0,'objective',0.0,0.0,-0.536,0.536,'label',0,0,0,0,NULL,0.113,0.054,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,0.46,-0.07,-0.07,null,null,null,null,null,-0.92,-0.03,null,-0.31,0.0,null,0.0,0.0,-0.39,0.01,-0.16,0.01,null]');
INSERT INTO "scores" VALUES('mawkish','mawkish','adjective',1,1,0,1,1.0,'subjective',-0.7,-0.265,-0.836,0.305,'label',1,0,0,0,NULL,0.606,0.0,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.73,0.03,null,-0.26,0.05,null,0.47,0.11,0.0,0.0,0.17,-0.03,null]');
INSERT INTO "scores" VALUES('medieval','medieval','adjective',1,3,0,3,0.0,'objective',0.0,-0.078,-0.591,0.435,'label',0,0,0,0,NULL,0.174,-0.145,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.68,0.0,-0.79,0.12,-0.1,null,null,null,null,null,-0.65,-0.01,null,-0.26,0.03,null,0.0,0.0,0.0,0.0,-0.08,0.0,null]');
INSERT INTO "scores" VALUES('memorable','memorable','adjective',1,2,0,2,1.0,'subjective',0.7,0.266,-0.313,0.845,'label',1,0,0,0,NULL,0.864,0.011,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.28,0.0,0.0,-0.99,0.63,null,null,null,null,null,0.82,-0.04,null,0.12,-0.14,null,0.0,0.0,0.0,0.0,0.16,0.01,null]');
INSERT INTO "scores" VALUES('miller','miller','noun',1,4,3,1,0.0,'objective',0.0,0.02,-0.497,0.537,'label',0,0,0,0,NULL,0.111,0.155,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.42,0.0,0.34,0.03,-0.13,null,null,null,null,null,-0.69,0.1,null,-0.44,-0.02,null,0.0,0.0,0.0,0.0,-0.19,0.01,null]');
INSERT INTO "scores" VALUES('mother','mother','noun',1,2,1,1,0.0,'objective',0.0,-0.01,-0.555,0.535,'label',0,0,0,0,NULL,0.08,-0.034,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,0.12,0.26,-0.07,null,null,null,null,null,-0.92,-0.13,null,-0.29,-0.02,null,0.0,0.0,0.0,0.0,-0.21,0.01,null]');
INSERT INTO "scores" VALUES('nasty','nasty','adjective',1,2,0,2,1.0,'subjective',-0.7,-0.303,-0.853,0.247,'label',1,0,0,1,NULL,0.969,-0.828,'[null,null,null,null,0.61,-0.07,1.06,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,1.02,-0.35,null,-0.21,0.01,null,0.54,-0.22,0.0,0.0,0.25,-0.08,null]');
INSERT INTO "scores" VALUES('national','national','adjective',1,2,2,0,0.0,'objective',0.0,0.051,-0.488,0.591,'label',0,0,0,0,NULL,0.2,0.096,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,-0.83,0.01,null,-0.08,-0.17,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('naval','naval','adjective',1,1,1,0,0.0,'objective',0.0,0.019,-0.552,0.59,'label',0,0,0,0,NULL,0.127,0.085,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.46,0.3,-0.03,null,null,null,null,null,-0.79,0.04,null,-0.32,-0.06,null,0.0,0.0,0.0,0.0,-0.1,-0.0,null]');
INSERT INTO "scores" VALUES('neighbor','neighbor','noun',1,5,2,2,0.0,'objective',0.0,0.013,-0.465,0.491,'label',0,0,0,0,NULL,0.068,0.059,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.03,0.02,0.0,0.27,0.22,-0.16,null,null,null,null,null,-0.95,0.05,null,-0.23,-0.01,null,0.0,0.0,0.0,0.0,-0.24,0.0,null]');
INSERT INTO "scores" VALUES('nicest','nice','adjective',1,1,0,1,1.0,'subjective',0.7,0.255,-0.328,0.839,'label',1,0,0,1,NULL,0.752,0.005,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,-0.04,null,0.05,0.13,null,0.0,0.0,0.0,0.0,0.16,0.0,null]');
INSERT INTO "scores" VALUES('nifty','nifty','adjective',1,2,2,0,1.0,'subjective',0.4,0.201,-0.34,0.742,'label',1,0,0,1,NULL,0.928,0.706,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,0.81,0.18,null,-0.08,-0.01,null,0.61,0.31,0.0,0.0,0.17,0.05,null]');
INSERT INTO "scores" VALUES('northern','northern','adjective',1,2,1,1,0.0,'objective',0.0,-0.007,-0.556,0.541,'label',0,0,0,0,NULL,0.149,-0.029,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,-0.47,-0.07,-0.07,null,null,null,null,null,-0.83,0.03,null,-0.16,-0.01,null,0.0,0.0,0.0,0.0,-0.12,0.0,null]');
INSERT INTO "scores" VALUES('not awful','not awful','adjective',2,3,3,0,0.418,'ambiguous',0.027,0.053,-0.496,0.601,'mined',0,0,0,0,'not a set phrase',0.418,0.027,'[2.56,0.0,-0.85,1.1,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.7,0.0,0.0,-1.26,-0.1,-0.41,0.0,0.5,0.0,0.0,-0.27,-0.06,-0.49,-0.23,-0.01,-0.57,0.0,0.0,0.0,0.0,0.04,0.0,-0.72]');
INSERT INTO "scores" VALUES('not blenky','not blenky','adjective',2,5,5,0,0.527,'ambiguous',0.171,0.151,-0.354,0.655,'mined',0,0,0,0,'not a set phrase',0.527,0.171,'[2.93,0.0,-0.47,1.61,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.99,0.0,0.0,-1.65,-0.16,-0.29,0.0,0.62,0.0,0.0,-0.29,0.12,-0.49,-0.23,-0.01,-0.57,0.0,0.0,0.0,0.0,0.04,0.0,-0.53]');
INSERT INTO "scores" VALUES('not generous','not generous','adjective',2,2,0,2,0.366,'objective',-0.012,-0.053,-0.598,0.491,'mined',0,0,0,0,'not a set phrase',0.366,-0.012,'[3.4,0.0,0.0,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,0.0,-0.99,-0.07,-0.51,0.0,0.4,0.0,0.0,-0.36,0.05,-0.53,-0.23,-0.01,-0.57,0.0,0.0,0.0,0.0,0.04,0.0,-0.78]');
INSERT INTO "scores" VALUES('not memorable','not memorable','adjective',2,2,0,2,0.391,'objective',-0.032,-0.048,-0.603,0.506,'mined',0,0,0,0,'not a set phrase',0.391,-0.032,'[3.4,0.0,0.0,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,0.0,-0.99,-0.07,-0.51,0.0,0.4,0.0,0.0,-0.27,0.01,-0.49,-0.23,-0.01,-0.57,0.0,0.0,0.0,0.0,0.04,0.0,-0.72]');
INSERT INTO "scores" VALUES('not unprofessional','not unprofessional','adjective',2,2,2,0,0.415,'ambiguous',0.039,0.059,-0.49,0.608,'mined',0,0,0,0,'not a set phrase',0.415,0.039,'[3.0,0.0,-0.41,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.0,-0.99,-0.07,-0.51,0.0,0.4,0.0,0.0,-0.15,-0.02,-0.28,-0.23,-0.01,-0.11,0.0,0.0,0.0,0.0,0.04,0.0,-0.67]');
INSERT INTO "scores" VALUES('novel','novel','noun',1,5,1,4,0.0,'objective',0.0,0.041,-0.437,0.52,'label',0,0,0,1,NULL,0.098,-0.189,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.54,0.0,-0.7,0.22,-0.16,null,null,null,null,null,-1.08,-0.14,null,-0.16,-0.01,null,0.0,0.0,0.0,0.0,-0.24,0.02,null]');
INSERT INTO "scores" VALUES('obnoxious','obnoxious','adjective',1,2,1,1,1.0,'subjective',-0.7,-0.278,-0.843,0.287,'label',1,0,0,1,NULL,0.968,-0.556,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.4,0.0,-0.18,-0.58,0.34,null,null,null,null,null,0.97,-0.24,null,0.21,-0.03,null,0.5,-0.21,0.0,0.0,0.23,-0.03,null]');
INSERT INTO "scores" VALUES('onboard','onboard','adjective',1,3,2,1,0.0,'objective',0.0,0.013,-0.526,0.553,'label',0,0,0,0,NULL,0.126,0.147,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.23,0.0,0.68,-0.01,-0.1,null,null,null,null,null,-0.85,-0.01,null,-0.37,-0.01,null,0.0,0.0,0.0,0.0,-0.17,0.0,null]');
INSERT INTO "scores" VALUES('online','online','adjective',1,2,2,0,0.0,'objective',0.0,0.064,-0.467,0.595,'label',0,0,0,0,NULL,0.129,0.125,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.68,0.26,-0.07,null,null,null,null,null,-0.81,0.03,null,-0.27,-0.01,null,0.0,0.0,0.0,0.0,-0.14,-0.0,null]');
INSERT INTO "scores" VALUES('outer','outer','adjective',1,3,1,2,0.0,'objective',0.0,-0.051,-0.567,0.465,'label',0,0,0,0,NULL,0.171,0.103,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,-0.21,0.0,0.46,-0.35,-0.1,null,null,null,null,null,-0.97,0.04,null,-0.14,0.07,null,0.0,0.0,0.0,0.0,-0.18,0.01,null]');
INSERT INTO "scores" VALUES('outstanding','outstanding','adjective',1,1,1,0,1.0,'subjective',1.0,0.37,-0.199,0.94,'label',1,0,0,1,NULL,0.879,0.427,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.82,0.18,null,0.16,0.06,null,0.42,0.13,0.0,0.0,0.16,0.02,null]');
INSERT INTO "scores" VALUES('overlong','overlong','adjective',1,1,0,1,1.0,'subjective',-0.4,-0.176,-0.736,0.385,'label',1,0,0,0,NULL,0.89,-0.326,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.63,-0.14,null,0.02,0.04,null,0.31,0.03,0.0,0.0,0.17,-0.07,null]');
INSERT INTO "scores" VALUES('paperback','paperback','noun',1,1,0,1,0.0,'objective',0.0,-0.03,-0.59,0.531,'label',0,0,0,0,NULL,0.329,0.007,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,0.0,-0.61,-0.03,null,null,null,null,null,-0.18,0.04,null,-0.2,-0.05,null,0.0,0.0,0.0,0.0,-0.01,0.0,null]');
INSERT INTO "scores" VALUES('parapet','parapet','noun',1,5,2,3,0.0,'objective',0.0,-0.04,-0.55,0.471,'label',0,0,0,0,NULL,0.057,-0.014,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,-0.16,0.0,-0.2,0.29,-0.16,null,null,null,null,null,-1.12,-0.04,null,-0.15,-0.05,null,0.0,0.0,0.0,0.0,-0.24,0.01,null]');
INSERT INTO "scores" VALUES('pathetic','pathetic','adjective',1,5,0,5,1.0,'subjective',-1.0,-0.447,-0.968,0.073,'label',1,0,0,1,NULL,0.984,-0.995,'[null,null,null,null,0.5,0.94,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.96,0.0,-0.7,-0.4,-0.16,null,null,null,null,null,1.07,-0.03,null,-0.31,0.03,null,0.77,-0.52,0.0,0.0,0.24,-0.08,null]');
INSERT INTO "scores" VALUES('payroll','payroll','noun',1,4,3,1,0.0,'objective',0.0,0.068,-0.438,0.574,'label',0,0,0,0,NULL,0.19,0.332,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.03,0.42,0.0,0.44,0.13,-0.13,null,null,null,null,null,-0.96,0.4,null,-0.15,-0.05,null,0.0,0.0,0.0,0.0,-0.19,0.01,null]');
INSERT INTO "scores" VALUES('photos','photo','noun',1,3,0,3,0.0,'objective',0.0,-0.064,-0.592,0.465,'label',0,0,0,0,NULL,0.179,-0.14,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.68,0.0,-0.7,-0.01,-0.1,null,null,null,null,null,-0.72,-0.07,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.14,0.02,null]');
INSERT INTO "scores" VALUES('players','player','noun',1,4,2,2,0.0,'objective',0.0,-0.001,-0.518,0.516,'label',0,0,0,0,NULL,0.073,0.017,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.02,0.0,0.08,0.39,-0.13,null,null,null,null,null,-0.84,-0.08,null,-0.13,0.01,null,0.0,0.0,0.0,0.0,-0.22,0.01,null]');
INSERT INTO "scores" VALUES('plot','plot','noun',1,4,4,0,0.0,'objective',0.0,0.084,-0.426,0.593,'label',0,0,0,0,NULL,0.221,0.241,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.43,0.85,0.0,0.94,0.13,-0.13,null,null,null,null,null,-0.74,0.03,null,-0.13,0.01,null,0.0,0.0,0.0,0.0,-0.08,-0.0,null]');
INSERT INTO "scores" VALUES('plucky','plucky','adjective',1,1,1,0,1.0,'subjective',0.4,0.157,-0.417,0.73,'label',1,0,0,0,NULL,0.747,0.259,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.84,0.17,null,-0.16,-0.04,null,0.31,0.07,0.0,0.0,0.15,-0.0,null]');
INSERT INTO "scores" VALUES('pneumatic','pneumatic','adjective',1,4,2,2,0.0,'objective',0.0,-0.013,-0.513,0.486,'label',0,0,0,0,NULL,0.093,-0.001,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,-0.01,0.31,-0.13,null,null,null,null,null,-0.93,0.02,null,-0.02,-0.07,null,0.0,0.0,0.0,0.0,-0.15,-0.0,null]');
INSERT INTO "scores" VALUES('polite','polite','adjective',1,1,1,0,1.0,'subjective',0.4,0.174,-0.386,0.733,'label',1,0,0,0,NULL,0.897,0.34,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.66,-0.1,null,-0.14,0.0,null,0.4,0.34,0.0,0.0,0.19,0.0,null]');
INSERT INTO "scores" VALUES('population','population','noun',1,2,0,2,0.0,'objective',0.0,-0.054,-0.591,0.483,'label',0,0,0,0,NULL,0.111,-0.091,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.59,0.11,-0.07,null,null,null,null,null,-0.78,0.04,null,-0.33,0.01,null,0.0,0.0,0.0,0.0,-0.2,-0.0,null]');
INSERT INTO "scores" VALUES('predictable','predictable','adjective',1,1,0,1,1.0,'subjective',-0.4,-0.186,-0.738,0.365,'label',1,0,0,0,NULL,0.922,-0.644,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.18,-0.21,-0.03,null,null,null,null,null,0.79,-0.29,null,0.1,0.06,null,0.5,-0.21,0.0,0.0,0.18,-0.05,null]');
INSERT INTO "scores" VALUES('primary','primary','adjective',1,2,2,0,0.0,'objective',0.0,0.059,-0.476,0.595,'label',0,0,0,0,NULL,0.175,0.086,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.46,-0.07,-0.07,null,null,null,null,null,-0.92,-0.08,null,-0.07,-0.07,null,0.0,0.0,0.0,0.0,-0.12,0.0,null]');
INSERT INTO "scores" VALUES('producer','producer','noun',1,3,1,2,0.0,'objective',0.0,-0.022,-0.563,0.52,'label',0,0,0,0,NULL,0.129,-0.013,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,-0.21,0.0,0.12,-0.01,-0.1,null,null,null,null,null,-0.55,-0.12,null,-0.25,-0.05,null,0.0,0.0,0.0,0.0,-0.12,0.02,null]');
INSERT INTO "scores" VALUES('quandle','quandle','noun',1,4,2,2,0.0,'objective',0.0,0.006,-0.49,0.501,'verdict',0,0,0,0,NULL,0.183,0.062,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,-0.01,-0.38,-0.13,null,null,null,null,null,-0.74,0.07,null,-0.08,-0.02,null,0.0,0.0,0.0,0.0,-0.16,0.01,null]');
INSERT INTO "scores" VALUES('quiet','quiet','adjective',1,1,1,0,0.5,'ambiguous',0.0,0.149,-0.288,0.586,'label',0,0,0,0,NULL,0.412,0.096,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,-0.61,-0.03,null,null,null,null,null,-0.01,0.09,null,-0.24,-0.01,null,0.0,0.0,0.0,0.0,0.02,0.01,null]');
INSERT INTO "scores" VALUES('receipt','receipt','noun',1,4,2,2,0.0,'objective',0.0,-0.001,-0.504,0.501,'label',0,0,0,0,NULL,0.092,0.077,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.02,0.0,0.21,0.13,-0.13,null,null,null,null,null,-0.83,0.11,null,-0.44,0.01,null,0.0,0.0,0.0,0.0,-0.14,0.01,null]');
INSERT INTO "scores" VALUES('recent','recent','adjective',1,2,2,0,0.0,'objective',0.0,0.045,-0.501,0.591,'label',0,0,0,0,NULL,0.198,0.148,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.68,0.26,-0.07,null,null,null,null,null,-0.69,0.03,null,0.02,0.21,null,0.0,0.0,0.0,0.0,-0.12,0.0,null]');
INSERT INTO "scores" VALUES('recorded','record','adjective',1,4,3,1,0.0,'objective',0.0,0.045,-0.461,0.55,'label',0,0,0,0,NULL,0.107,0.14,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.42,0.0,0.21,0.13,-0.13,null,null,null,null,null,-0.85,0.05,null,-0.41,-0.01,null,0.0,0.0,0.0,0.0,-0.14,0.01,null]');
INSERT INTO "scores" VALUES('red','red','adjective',1,5,2,3,0.0,'objective',0.0,-0.019,-0.514,0.475,'label',0,0,0,0,NULL,0.133,0.053,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.03,-0.16,0.0,-0.01,-0.56,-0.16,null,null,null,null,null,-0.85,0.1,null,-0.27,-0.01,null,0.0,0.0,0.0,0.0,-0.17,0.01,null]');
INSERT INTO "scores" VALUES('refreshing','refresh','adjective',1,4,3,1,1.0,'subjective',0.7,0.333,-0.188,0.855,'label',1,0,0,0,NULL,0.99,0.809,'[null,null,null,null,0.53,-0.13,1.02,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.78,0.0,0.46,-0.56,0.28,null,null,null,null,null,1.1,0.14,null,0.06,0.07,null,0.69,0.4,0.0,0.0,0.28,0.04,null]');
INSERT INTO "scores" VALUES('refund','refund','noun',1,3,2,1,0.0,'objective',0.0,0.007,-0.508,0.522,'label',0,0,0,0,NULL,0.181,0.187,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.23,0.0,0.58,-0.16,-0.1,null,null,null,null,null,-0.85,0.13,null,-0.25,0.05,null,0.0,0.0,0.0,0.0,-0.14,0.0,null]');
INSERT INTO "scores" VALUES('removable','removable','adjective',1,5,1,4,0.0,'objective',0.0,-0.072,-0.578,0.434,'label',0,0,0,0,NULL,0.142,-0.114,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.03,-0.54,0.0,-0.5,0.22,-0.16,null,null,null,null,null,-0.9,-0.05,null,0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.19,0.01,null]');
INSERT INTO "scores" VALUES('removable episode','removable episode','adjective',2,2,0,2,0.077,'objective',-0.055,-0.076,-0.612,0.459,'mined',0,0,0,0,'not a set phrase',0.077,-0.055,'[4.0,0.0,-0.92,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.47,-0.07,-0.07,-0.92,0.0,0.0,0.2,0.0,-1.5,0.04,-0.33,-0.4,-0.01,-0.14,0.0,0.0,0.0,0.0,-0.11,0.01,-1.74]');
INSERT INTO "scores" VALUES('result','result','noun',1,3,1,2,0.0,'objective',0.0,-0.005,-0.537,0.528,'label',0,0,0,0,NULL,0.08,-0.049,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.21,0.0,-0.37,0.24,-0.1,null,null,null,null,null,-0.97,-0.04,null,-0.25,0.01,null,0.0,0.0,0.0,0.0,-0.2,0.01,null]');
INSERT INTO "scores" VALUES('ridiculous','ridiculous','adjective',1,1,1,0,1.0,'subjective',-0.7,-0.258,-0.841,0.324,'label',1,0,0,1,NULL,0.815,0.056,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,0.08,null,0.28,0.17,null,0.0,0.0,0.0,0.0,0.16,0.0,null]');
INSERT INTO "scores" VALUES('rooms','room','noun',1,2,1,1,0.0,'objective',0.0,0.018,-0.531,0.567,'label',0,0,0,0,NULL,0.105,-0.012,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.01,0.0,-0.01,0.11,-0.07,null,null,null,null,null,-1.01,-0.0,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.16,0.01,null]');
INSERT INTO "scores" VALUES('samsung','samsung','noun',1,1,0,1,0.0,'objective',0.0,-0.042,-0.593,0.508,'label',0,0,0,0,NULL,0.213,-0.042,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.28,0.0,-0.34,0.08,-0.03,null,null,null,null,null,-0.65,0.04,null,0.11,0.07,null,0.0,0.0,0.0,0.0,-0.12,-0.0,null]');
INSERT INTO "scores" VALUES('satisfying','satisfy','adjective',1,2,2,0,1.0,'subjective',0.7,0.294,-0.256,0.844,'label',1,0,0,1,NULL,0.887,0.156,'[null,null,null,null,1.01,-0.07,1.57,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,0.54,0.01,null,0.19,0.07,null,0.47,0.14,0.0,0.0,0.16,-0.03,null]');
INSERT INTO "scores" VALUES('sextant','sextant','noun',1,2,2,0,0.0,'objective',0.0,0.035,-0.519,0.589,'label',0,0,0,0,NULL,0.286,0.169,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,-0.51,0.09,null,-0.08,0.03,null,0.0,0.0,0.0,0.0,-0.1,0.0,null]');
INSERT INTO "scores" VALUES('shabby','shabby','adjective',1,3,1,2,1.0,'subjective',-0.4,-0.234,-0.759,0.291,'label',1,0,0,0,NULL,0.983,-0.613,'[null,null,null,null,0.57,1.0,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.6,0.0,-0.34,-0.57,0.31,null,null,null,null,null,1.27,-0.22,null,-0.15,-0.01,null,0.64,-0.24,0.0,0.0,0.25,-0.03,null]');
INSERT INTO "scores" VALUES('silly','silly','adjective',1,2,0,2,1.0,'subjective',-0.4,-0.212,-0.746,0.322,'label',1,0,0,1,NULL,0.968,-0.707,'[null,null,null,null,0.61,-0.07,1.06,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,0.97,-0.21,null,-0.13,-0.0,null,0.62,-0.21,0.0,0.0,0.25,-0.07,null]');
INSERT INTO "scores" VALUES('sincere','sincere','adjective',1,2,2,0,1.0,'subjective',0.4,0.23,-0.296,0.755,'label',1,0,0,1,NULL,0.935,0.52,'[null,null,null,null,0.61,-0.07,-0.04,0.0,1.04,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.33,-0.3,-0.07,null,null,null,null,null,1.04,0.18,null,-0.25,-0.03,null,0.54,0.17,0.0,0.0,0.22,0.04,null]');
INSERT INTO "scores" VALUES('single','single','adjective',1,2,0,2,0.0,'objective',0.0,-0.046,-0.591,0.499,'label',0,0,0,0,NULL,0.155,0.003,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.7,0.26,-0.07,null,null,null,null,null,-0.81,0.18,null,0.09,0.0,null,0.0,0.0,0.0,0.0,-0.09,0.01,null]');
INSERT INTO "scores" VALUES('slipshod','slipshod','adjective',1,3,0,3,1.0,'subjective',-0.7,-0.334,-0.859,0.19,'label',1,0,0,0,NULL,0.895,-0.153,'[null,null,null,null,0.57,-0.1,-0.06,0.0,1.01,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.68,0.0,-0.47,-0.35,-0.1,null,null,null,null,null,1.05,0.11,null,-0.04,0.01,null,0.63,-0.2,0.0,0.0,0.23,0.04,null]');
INSERT INTO "scores" VALUES('sloppy','sloppy','adjective',1,4,1,3,1.0,'subjective',-0.7,-0.349,-0.866,0.168,'label',1,0,0,0,NULL,0.971,-0.534,'[null,null,null,null,0.53,-0.13,1.02,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.76,0.0,-0.47,-0.56,0.28,null,null,null,null,null,1.1,-0.05,null,-0.13,-0.04,null,0.5,-0.3,0.0,0.0,0.26,-0.01,null]');
INSERT INTO "scores" VALUES('smith','smith','noun',1,1,1,0,0.0,'objective',0.0,0.019,-0.55,0.589,'label',0,0,0,0,NULL,0.148,0.084,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.33,0.08,-0.03,null,null,null,null,null,-1.06,0.03,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.12,0.0,null]');
INSERT INTO "scores" VALUES('snazzy','snazzy','adjective',1,1,1,0,1.0,'subjective',0.4,0.181,-0.377,0.738,'label',1,0,0,0,NULL,0.804,-0.067,'[null,null,null,null,0.65,1.06,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.69,0.14,null,-0.15,-0.02,null,0.45,-0.03,0.0,0.0,0.16,-0.06,null]');
INSERT INTO "scores" VALUES('solenoid','solenoid','noun',1,1,0,1,0.0,'objective',0.0,-0.017,-0.588,0.554,'label',0,0,0,0,NULL,0.22,-0.222,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.28,0.0,-0.34,0.08,-0.03,null,null,null,null,null,-0.98,-0.31,null,-0.05,0.05,null,0.0,0.0,0.0,0.0,-0.14,0.02,null]');
INSERT INTO "scores" VALUES('spinal','spinal','adjective',1,1,1,0,0.0,'objective',0.0,0.016,-0.558,0.59,'label',0,0,0,0,NULL,0.148,0.155,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.29,0.0,0.46,0.3,-0.03,null,null,null,null,null,-0.9,0.03,null,-0.24,-0.01,null,0.0,0.0,0.0,0.0,-0.12,0.01,null]');
INSERT INTO "scores" VALUES('splendid','splendid','adjective',1,1,1,0,1.0,'subjective',1.0,0.383,-0.177,0.943,'label',1,0,0,1,NULL,0.657,0.059,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.82,0.06,null,-0.2,-0.0,null,0.45,-0.03,0.0,0.0,0.15,-0.0,null]');
INSERT INTO "scores" VALUES('spy','spy','noun',1,3,0,3,0.0,'objective',0.0,-0.071,-0.592,0.451,'label',0,0,0,0,NULL,0.219,-0.131,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.68,0.0,-0.7,-0.01,-0.1,null,null,null,null,null,-0.58,0.01,null,-0.09,-0.0,null,0.0,0.0,0.0,0.0,-0.08,0.0,null]');
INSERT INTO "scores" VALUES('stunning','stun','adjective',1,4,4,0,1.0,'subjective',1.0,0.43,-0.097,0.956,'label',1,0,0,1,NULL,0.975,0.993,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.85,0.0,0.58,-0.38,-0.13,null,null,null,null,null,0.8,0.27,null,0.25,0.06,null,0.71,0.32,0.0,0.0,0.2,0.1,null]');
INSERT INTO "scores" VALUES('subtitle','subtitle','noun',1,3,1,2,0.0,'objective',0.0,-0.019,-0.543,0.504,'label',0,0,0,0,NULL,0.083,-0.027,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.21,0.0,-0.37,0.24,-0.1,null,null,null,null,null,-1.05,-0.0,null,-0.04,0.03,null,0.0,0.0,0.0,0.0,-0.22,0.03,null]');
INSERT INTO "scores" VALUES('sumptuous','sumptuous','adjective',1,1,1,0,1.0,'subjective',0.7,0.266,-0.305,0.836,'label',1,0,0,0,NULL,0.877,0.461,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.29,0.0,0.18,-0.21,-0.03,null,null,null,null,null,0.82,0.26,null,0.14,0.01,null,0.42,0.13,0.0,0.0,0.16,0.02,null]');
INSERT INTO "scores" VALUES('supervisor','supervisor','noun',1,1,0,1,0.0,'objective',0.0,-0.017,-0.59,0.555,'label',0,0,0,0,NULL,0.213,-0.245,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.28,0.0,-0.34,0.08,-0.03,null,null,null,null,null,-0.98,-0.31,null,-0.13,0.08,null,0.0,0.0,0.0,0.0,-0.14,0.01,null]');
INSERT INTO "scores" VALUES('supportive','supportive','adjective',1,2,1,1,1.0,'subjective',0.7,0.273,-0.295,0.841,'label',1,0,0,1,NULL,0.964,0.76,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.41,0.0,0.18,-0.58,0.34,null,null,null,null,null,0.95,0.37,null,-0.22,0.01,null,0.5,0.29,0.0,0.0,0.23,0.04,null]');
INSERT INTO "scores" VALUES('taller','tall','adjective',1,2,1,1,0.0,'objective',0.0,-0.005,-0.552,0.542,'label',0,0,0,0,NULL,0.116,0.016,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,-0.47,-0.07,-0.07,null,null,null,null,null,-0.75,0.11,null,-0.37,-0.06,null,0.0,0.0,0.0,0.0,-0.15,0.0,null]');
INSERT INTO "scores" VALUES('tawdry','tawdry','adjective',1,3,0,3,1.0,'subjective',-0.7,-0.31,-0.848,0.229,'label',1,0,0,0,NULL,0.983,-0.742,'[null,null,null,null,0.98,-0.1,1.04,0.0,1.01,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.68,0.0,-0.47,-0.35,-0.1,null,null,null,null,null,0.99,-0.2,null,-0.23,-0.0,null,0.68,-0.38,0.0,0.0,0.28,-0.0,null]');
INSERT INTO "scores" VALUES('televised','televise','adjective',1,3,2,1,0.0,'objective',0.0,0.023,-0.497,0.543,'label',0,0,0,0,NULL,0.162,0.097,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.23,0.0,0.46,-0.35,-0.1,null,null,null,null,null,-0.94,0.03,null,-0.12,-0.08,null,0.0,0.0,0.0,0.0,-0.17,0.0,null]');
INSERT INTO "scores" VALUES('terrible','terrible','adjective',1,4,1,3,1.0,'subjective',-1.0,-0.41,-0.95,0.131,'seed',1,0,0,1,NULL,0.993,-0.732,'[null,null,null,null,1.23,1.48,-0.08,0.0,0.98,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.76,0.0,-0.47,-0.56,0.28,null,null,null,null,null,0.97,-0.09,null,-0.06,0.01,null,0.62,-0.45,0.0,0.0,0.27,-0.01,null]');
INSERT INTO "scores" VALUES('tidy','tidy','adjective',1,3,3,0,1.0,'subjective',0.4,0.21,-0.32,0.74,'label',1,0,0,0,NULL,0.992,0.931,'[null,null,null,null,1.26,1.0,-0.06,0.0,1.52,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.7,0.0,0.46,-0.35,-0.1,null,null,null,null,null,0.71,0.27,null,-0.09,0.0,null,0.68,0.43,0.0,0.0,0.26,0.04,null]');
INSERT INTO "scores" VALUES('to the context','to the context','adjective',3,2,0,2,0.182,'objective',-0.137,-0.085,-0.64,0.471,'mined',0,0,0,0,'not a set phrase',0.182,-0.137,'[2.9,0.0,-0.92,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.5,0.0,-0.79,0.4,-0.07,-0.51,0.0,0.2,0.0,0.33,-0.3,0.05,-0.24,-0.18,-0.01,-0.62,0.0,0.0,0.0,0.0,-0.08,-0.0,-1.25]');
INSERT INTO "scores" VALUES('to the neighbor','to the neighbor','adjective',3,2,1,1,0.151,'objective',-0.01,-0.007,-0.551,0.536,'mined',0,0,0,0,'not a set phrase',0.151,-0.01,'[2.49,0.0,-0.92,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,0.12,0.26,-0.07,-0.51,0.0,0.2,0.0,0.33,-0.23,-0.04,-0.41,-0.18,-0.01,-0.62,0.0,0.0,0.0,0.0,-0.08,-0.0,-1.37]');
INSERT INTO "scores" VALUES('to the players','to the player','adjective',3,2,2,0,0.193,'objective',0.147,0.096,-0.455,0.646,'mined',0,0,0,0,'not a set phrase',0.193,0.147,'[2.49,0.0,-0.69,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.78,0.4,-0.07,-0.51,0.0,0.2,0.0,0.33,-0.23,-0.02,-0.23,-0.18,-0.01,-0.23,0.0,0.0,0.0,0.0,-0.08,-0.0,-1.22]');
INSERT INTO "scores" VALUES('to the trilogy','to the trilogy','adjective',3,2,1,1,0.151,'objective',0.035,0.005,-0.535,0.545,'mined',0,0,0,0,'not a set phrase',0.151,0.035,'[2.9,0.0,-0.41,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.01,0.0,-0.14,0.26,-0.07,-0.51,0.0,0.2,0.0,0.33,-0.34,0.05,-0.24,-0.18,-0.01,-0.62,0.0,0.0,0.0,0.0,-0.08,-0.0,-1.36]');
INSERT INTO "scores" VALUES('took','take','adjective',1,68,34,34,0.012,'objective',0.005,-0.004,-0.238,0.229,'mined',0,0,0,0,NULL,0.012,0.005,'[null,null,null,null,-1.38,-1.21,-0.87,0.0,-1.16,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.05,0.04,0.0,0.03,0.42,-1.2,null,null,null,null,null,-0.49,-0.02,null,-0.16,-0.01,null,0.0,0.0,0.0,0.0,-0.0,-0.0,null]');
INSERT INTO "scores" VALUES('took the bilingual','take the bilingual','adjective',3,4,2,2,0.08,'objective',-0.01,0.005,-0.516,0.527,'mined',0,0,0,0,'not a set phrase',0.08,-0.01,'[2.67,0.0,-0.22,1.39,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.02,0.0,-0.01,0.47,-0.13,-1.95,0.57,0.57,0.14,0.2,-0.46,0.02,-0.46,-0.16,-0.01,-0.8,0.0,0.0,0.0,0.0,-0.18,0.0,-1.72]');
INSERT INTO "scores" VALUES('took the british','take the british','adjective',3,3,2,1,0.113,'objective',0.082,0.056,-0.472,0.584,'mined',0,0,0,0,'not a set phrase',0.113,0.082,'[2.9,0.0,0.0,1.1,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.23,0.0,0.44,0.35,-0.1,-1.79,0.5,0.5,0.17,0.25,-0.62,0.06,-0.35,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.15,0.0,-1.53]');
INSERT INTO "scores" VALUES('took the coastal','take the coastal','adjective',3,2,2,0,0.212,'objective',0.259,0.137,-0.411,0.685,'mined',0,0,0,0,'not a set phrase',0.212,0.259,'[2.9,0.0,0.0,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.78,0.4,-0.07,-1.61,0.4,0.4,0.2,0.33,-0.48,0.16,-0.31,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.11,0.01,-1.16]');
INSERT INTO "scores" VALUES('took the former','take the former','adjective',3,3,2,1,0.121,'objective',0.082,0.061,-0.48,0.602,'mined',0,0,0,0,'not a set phrase',0.121,0.082,'[2.9,0.0,0.0,1.1,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.23,0.0,0.21,0.35,-0.1,-1.79,0.5,0.5,0.17,0.25,-0.44,0.06,-0.28,-0.16,-0.01,-0.8,0.0,0.0,0.0,0.0,-0.16,0.0,-1.49]');
INSERT INTO "scores" VALUES('took the german','take the german','adjective',3,2,1,1,0.122,'objective',0.009,0.013,-0.538,0.564,'mined',0,0,0,0,'not a set phrase',0.122,0.009,'[2.49,0.0,-0.41,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.01,0.0,-0.01,0.4,-0.07,-1.61,0.4,0.4,0.2,0.33,-0.41,0.06,-0.34,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.1,0.0,-1.49]');
INSERT INTO "scores" VALUES('took the hourly','take the hourly','adjective',3,3,0,3,0.226,'objective',-0.323,-0.189,-0.707,0.329,'mined',0,0,0,0,'not a set phrase',0.226,-0.323,'[2.9,0.0,0.0,1.1,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.68,0.0,-0.96,0.35,-0.1,-1.79,0.5,0.5,0.17,0.25,-0.51,-0.17,-0.28,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.12,-0.01,-1.11]');
INSERT INTO "scores" VALUES('took the local','take the local','adjective',3,4,2,2,0.106,'objective',0.034,0.028,-0.491,0.547,'mined',0,0,0,0,'not a set phrase',0.106,0.034,'[2.9,0.0,0.0,1.39,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,0.02,0.0,0.09,0.23,-0.13,-1.95,0.57,0.57,0.14,0.2,-0.46,0.07,-0.33,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.16,0.01,-1.56]');
INSERT INTO "scores" VALUES('took the onboard','take the onboard','adjective',3,2,2,0,0.254,'objective',0.303,0.14,-0.417,0.696,'mined',0,0,0,0,'not a set phrase',0.254,0.303,'[2.49,0.0,-0.41,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.51,0.0,0.68,0.26,-0.07,-1.61,0.4,0.4,0.2,0.33,-0.39,0.22,-0.41,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.12,0.0,-1.04]');
INSERT INTO "scores" VALUES('took the online','take the online','adjective',3,2,2,0,0.192,'objective',0.195,0.132,-0.399,0.663,'mined',0,0,0,0,'not a set phrase',0.192,0.195,'[2.9,0.0,0.0,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.68,0.26,-0.07,-1.61,0.4,0.4,0.2,0.33,-0.49,0.13,-0.3,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.12,-0.0,-1.22]');
INSERT INTO "scores" VALUES('took the pneumatic','take the pneumatic','adjective',3,4,2,2,0.091,'objective',0.01,-0.01,-0.509,0.49,'mined',0,0,0,0,'not a set phrase',0.091,0.01,'[2.9,0.5,0.0,1.39,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.02,0.0,-0.01,0.31,-0.13,-1.95,0.57,0.57,0.29,0.4,-0.54,0.03,-0.37,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.15,-0.0,-1.65]');
INSERT INTO "scores" VALUES('took the recent','take the recent','adjective',3,2,2,0,0.202,'objective',0.201,0.115,-0.431,0.662,'mined',0,0,0,0,'not a set phrase',0.202,0.201,'[2.9,0.0,0.0,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.51,0.0,0.68,0.26,-0.07,-1.61,0.4,0.4,0.2,0.33,-0.52,0.1,-0.33,-0.16,-0.01,-0.8,0.0,0.0,0.0,0.0,-0.1,0.01,-1.19]');
INSERT INTO "scores" VALUES('took the recorded','take the record','adjective',3,3,2,1,0.168,'objective',0.202,0.092,-0.433,0.618,'mined',0,0,0,0,'not a set phrase',0.168,0.202,'[2.61,0.0,-0.29,1.1,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.23,0.0,0.21,0.35,-0.1,-1.79,0.5,0.5,0.17,0.25,-0.47,0.18,-0.31,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.14,0.01,-1.3]');
INSERT INTO "scores" VALUES('took the removable','take the removable','adjective',3,4,1,3,0.141,'objective',-0.182,-0.107,-0.64,0.425,'mined',0,0,0,0,'not a set phrase',0.141,-0.182,'[2.67,0.0,-0.22,1.39,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.03,-0.39,0.0,-0.5,0.39,-0.13,-1.95,0.57,0.57,0.14,0.2,-0.48,-0.12,-0.33,-0.16,-0.01,-0.8,0.0,0.0,0.0,0.0,-0.15,-0.01,-1.4]');
INSERT INTO "scores" VALUES('took the single','take the single','adjective',3,2,0,2,0.147,'objective',-0.056,-0.066,-0.611,0.48,'mined',0,0,0,0,'not a set phrase',0.147,-0.056,'[2.9,0.0,0.0,0.69,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.7,0.26,-0.07,-1.61,0.4,0.4,0.2,0.33,-0.51,0.07,-0.35,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.09,0.01,-1.38]');
INSERT INTO "scores" VALUES('took the triangular','take the triangular','adjective',3,5,1,4,0.141,'objective',-0.254,-0.145,-0.636,0.345,'mined',0,0,0,0,'not a set phrase',0.141,-0.254,'[2.9,0.0,0.0,1.61,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.54,0.0,-0.84,0.36,-0.16,-2.08,0.62,0.62,0.12,0.17,-0.56,-0.2,-0.36,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.19,-0.0,-1.4]');
INSERT INTO "scores" VALUES('took the turbocharged','take the turbocharge','adjective',3,3,0,3,0.248,'objective',-0.31,-0.188,-0.699,0.323,'mined',0,0,0,0,'not a set phrase',0.248,-0.31,'[2.61,0.0,-0.29,1.1,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.68,0.0,-0.79,0.12,-0.1,-1.79,0.5,0.5,0.17,0.25,-0.43,-0.19,-0.41,-0.16,-0.01,-0.84,0.0,0.0,0.0,0.0,-0.14,-0.01,-1.05]');
INSERT INTO "scores" VALUES('toyota','toyota','noun',1,1,1,0,0.0,'objective',0.0,0.021,-0.546,0.589,'label',0,0,0,0,NULL,0.183,0.186,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.29,0.0,0.33,0.08,-0.03,null,null,null,null,null,-1.05,0.17,null,-0.14,-0.01,null,0.0,0.0,0.0,0.0,-0.14,0.01,null]');
INSERT INTO "scores" VALUES('translator','translator','noun',1,2,1,1,0.0,'objective',0.0,-0.027,-0.566,0.512,'label',0,0,0,0,NULL,0.095,0.062,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.01,0.0,-0.01,0.11,-0.07,null,null,null,null,null,-1.07,0.08,null,-0.35,-0.01,null,0.0,0.0,0.0,0.0,-0.15,0.01,null]');
INSERT INTO "scores" VALUES('triangular','triangular','adjective',1,5,1,4,0.0,'objective',0.0,-0.056,-0.547,0.434,'label',0,0,0,0,NULL,0.097,-0.127,'[null,null,null,null,-0.2,-0.16,-0.1,0.0,-0.15,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.54,0.0,-0.84,0.36,-0.16,null,null,null,null,null,-0.8,0.01,null,-0.25,-0.01,null,0.0,0.0,0.0,0.0,-0.16,0.0,null]');
INSERT INTO "scores" VALUES('trilogy','trilogy','noun',1,3,2,1,0.0,'objective',0.0,0.008,-0.519,0.536,'label',0,0,0,0,NULL,0.1,0.111,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.23,0.0,0.21,0.35,-0.1,null,null,null,null,null,-0.73,0.08,null,-0.25,-0.01,null,0.0,0.0,0.0,0.0,-0.2,0.0,null]');
INSERT INTO "scores" VALUES('turbocharged','turbocharge','adjective',1,4,0,4,0.0,'objective',0.0,-0.092,-0.589,0.405,'label',0,0,0,0,NULL,0.162,-0.19,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.19,-0.83,0.0,-0.79,-0.09,-0.13,null,null,null,null,null,-0.88,-0.01,null,-0.18,-0.02,null,0.0,0.0,0.0,0.0,-0.18,0.0,null]');
INSERT INTO "scores" VALUES('unbearable','unbearable','adjective',1,2,0,2,1.0,'subjective',-1.0,-0.388,-0.945,0.169,'label',1,0,0,0,NULL,0.964,-0.813,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,0.81,-0.28,null,0.33,0.01,null,0.62,-0.28,0.0,0.0,0.18,-0.07,null]');
INSERT INTO "scores" VALUES('unfair','unfair','adjective',1,1,1,0,1.0,'subjective',-0.7,-0.254,-0.838,0.329,'label',1,0,0,1,NULL,0.75,0.048,'[null,null,null,null,-0.04,-0.03,-0.02,0.0,-0.03,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.15,0.0,0.0,-0.61,0.37,null,null,null,null,null,0.82,0.08,null,-0.04,-0.09,null,0.0,0.0,0.0,0.0,0.16,0.0,null]');
INSERT INTO "scores" VALUES('unprofessional','unprofessional','adjective',1,3,2,1,1.0,'subjective',-0.7,-0.294,-0.852,0.264,'label',1,0,0,1,NULL,0.921,-0.377,'[null,null,null,null,-0.12,-0.1,-0.06,0.0,-0.09,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.51,0.0,-0.18,-0.86,0.6,null,null,null,null,null,0.93,-0.28,null,-0.38,-0.1,null,0.31,-0.12,0.0,0.0,0.21,0.01,null]');
INSERT INTO "scores" VALUES('waiter','waiter','noun',1,4,1,3,0.0,'objective',0.0,-0.057,-0.578,0.465,'label',0,0,0,0,NULL,0.065,-0.067,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.39,0.0,-0.63,0.31,-0.13,null,null,null,null,null,-1.0,0.03,null,-0.29,-0.04,null,0.0,0.0,0.0,0.0,-0.24,0.01,null]');
INSERT INTO "scores" VALUES('warranty','warranty','noun',1,2,2,0,0.0,'objective',0.0,0.042,-0.507,0.591,'label',0,0,0,0,NULL,0.165,0.185,'[null,null,null,null,-0.08,-0.07,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,0.51,0.0,0.68,0.26,-0.07,null,null,null,null,null,-0.89,0.03,null,-0.09,-0.02,null,0.0,0.0,0.0,0.0,-0.15,0.01,null]');
INSERT INTO "scores" VALUES('weak','weak','adjective',1,2,0,2,1.0,'subjective',-0.4,-0.196,-0.741,0.349,'label',1,0,0,1,NULL,0.986,-0.936,'[null,null,null,null,0.61,1.03,-0.04,0.0,-0.06,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.5,0.0,-0.34,-0.3,-0.07,null,null,null,null,null,1.1,-0.23,null,0.09,-0.08,null,0.53,-0.3,0.5,-0.21,0.24,-0.06,null]');
INSERT INTO "scores" VALUES('weaker','weak','adjective',1,6,1,5,1.0,'subjective',-0.4,-0.323,-0.799,0.153,'label',1,0,0,1,NULL,0.998,-0.932,'[null,null,null,null,1.56,1.42,0.98,0.0,1.43,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-1.02,0.0,-0.7,-0.55,0.22,null,null,null,null,null,0.93,-0.09,null,-0.09,-0.09,null,0.7,-0.46,0.46,-0.29,0.29,0.0,null]');
INSERT INTO "scores" VALUES('wilson','wilson','noun',1,4,1,3,0.0,'objective',0.0,-0.038,-0.555,0.479,'label',0,0,0,0,NULL,0.095,-0.174,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.35,-0.39,0.0,-0.42,0.31,-0.13,null,null,null,null,null,-0.92,-0.11,null,-0.27,-0.01,null,0.0,0.0,0.0,0.0,-0.23,0.0,null]');
INSERT INTO "scores" VALUES('windshield','windshield','noun',1,4,2,2,0.0,'objective',0.0,0.003,-0.517,0.524,'label',0,0,0,0,NULL,0.06,-0.012,'[null,null,null,null,-0.16,-0.13,-0.08,0.0,-0.12,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.3,0.02,0.0,0.08,0.39,-0.13,null,null,null,null,null,-0.97,-0.18,null,-0.18,-0.01,null,0.0,0.0,0.0,0.0,-0.24,0.01,null]');
INSERT INTO "scores" VALUES('zorvic','zorvic','adjective',1,9,8,1,1.0,'subjective',0.8,0.421,-0.071,0.914,'verdict',1,0,0,0,NULL,0.998,1.0,'[null,null,null,null,1.46,1.34,0.93,0.0,1.36,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.16,1.35,0.0,0.94,-0.54,0.14,null,null,null,null,null,1.32,0.14,null,-0.17,-0.06,null,0.79,0.57,0.0,0.0,0.32,0.02,null]');
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "settings" VALUES('crawl','{"patterns": [[], []], "days": 7.0, "unfinished": null}');
INSERT INTO "settings" VALUES('encoder','"none"');
INSERT INTO "settings" VALUES('job','{"lang": "en", "score": {"encoder": "none"}, "crawl": {"delay": 0}, "workers": 1, "sources": ["/data/reviews.jsonl", "http://kettles.example/reviews"]}');
INSERT INTO "settings" VALUES('mined','"b68cbe5f180e5452d3705814"');
INSERT INTO "settings" VALUES('scored','"22264a96b394cf359feef3f4"');
INSERT INTO "settings" VALUES('tokenised','["d9766eb40d186d73d38d3fd3", 71]');
CREATE TABLE sites (
    site TEXT PRIMARY KEY,          -- the host without "www.", and any unusual port
    resume REAL NOT NULL DEFAULT 0, -- no request before this time
    warning TEXT                    -- set while its pages have stopped yielding reviews
) WITHOUT ROWID;
INSERT INTO "sites" VALUES('kettles.example',0.0,NULL);
CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    location TEXT NOT NULL UNIQUE, -- the file's path, the page's URL, or the query
    origin TEXT NOT NULL,          -- what `status` counts by: the site's host, the file, the provider
    fingerprint TEXT,              -- what it held when it was last read
    options TEXT                   -- JSON: the columns that were named for a file, and those used
);
INSERT INTO "sources" VALUES(1,'/data/reviews.jsonl','/data/reviews.jsonl','8605 1798901455573179075 1798901455573179075','{"given": {}, "used": {}}');
INSERT INTO "sources" VALUES(2,'http://kettles.example/reviews','kettles.example',NULL,NULL);
INSERT INTO "sources" VALUES(3,'http://kettles.example/reviews/2','kettles.example',NULL,NULL);
CREATE TABLE thesaurus (
    term TEXT PRIMARY KEY,
    subjectivity REAL NOT NULL,
    polarity REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE translations (
    term TEXT NOT NULL,
    source_term TEXT NOT NULL,
    polarity REAL NOT NULL, -- the source term's
    lexicon TEXT NOT NULL,
    dictionary TEXT NOT NULL,
    PRIMARY KEY (lexicon, dictionary, term, source_term)
) WITHOUT ROWID;
CREATE TABLE verdicts (
    term TEXT PRIMARY KEY NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL, -- left empty for a subjective term, it is filled with the one the term has now
    note TEXT,
    CONSTRAINT "the decision must be subjective, objective or ambiguous"
        CHECK (decision IN ('subjective', 'objective', 'ambiguous')),
    CONSTRAINT "the polarity must be a number from -1 to 1, such as -0.5, or NULL"
        CHECK (polarity BETWEEN -1 AND 1),
    CONSTRAINT "the term must be in lower case"
        CHECK (term NOT GLOB '*[A-ZÀ-ÖØ-ÞĂĄĆČĎĐĘĚĞİŁŃŇŐŒŘŚŞŠȘȚŤŮŰŸŹŻŽΆΈ-ΏΑ-ΩЀ-Я]*'),
    CONSTRAINT "the term must not be empty, and must have only single spaces, between its words"
        CHECK (instr(' ' || term || ' ', '  ') = 0
            AND term NOT GLOB '*[' || char(9, 10, 13, 160, 8203, 8239, 12288) || ']*'),
    CONSTRAINT "the term must have a straight apostrophe, not a curly one"
        CHECK (instr(term, '’') = 0)
);
INSERT INTO "verdicts" VALUES('zorvic','subjective',0.8,'heard in the north');
INSERT INTO "verdicts" VALUES('quandle','objective',NULL,'a part');
INSERT INTO "verdicts" VALUES('blenky','subjective',-0.5,NULL);
INSERT INTO "verdicts" VALUES('so-so','ambiguous',NULL,NULL);
CREATE TABLE vocabulary (
    id INTEGER PRIMARY KEY,
    surface TEXT NOT NULL,
    form TEXT NOT NULL
);
INSERT INTO "vocabulary" VALUES(0,'
','
');
INSERT INTO "vocabulary" VALUES(1,' The','the');
INSERT INTO "vocabulary" VALUES(2,' keyboard','keyboard');
INSERT INTO "vocabulary" VALUES(3,' is','is');
INSERT INTO "vocabulary" VALUES(4,' really','really');
INSERT INTO "vocabulary" VALUES(5,' incoherent','incoherent');
INSERT INTO "vocabulary" VALUES(6,' and','and');
INSERT INTO "vocabulary" VALUES(7,' hideous','hideous');
INSERT INTO "vocabulary" VALUES(8,'.','.');
INSERT INTO "vocabulary" VALUES(9,' I','i');
INSERT INTO "vocabulary" VALUES(10,' took','took');
INSERT INTO "vocabulary" VALUES(11,' the','the');
INSERT INTO "vocabulary" VALUES(12,' hourly','hourly');
INSERT INTO "vocabulary" VALUES(13,' photos','photos');
INSERT INTO "vocabulary" VALUES(14,' to','to');
INSERT INTO "vocabulary" VALUES(15,' windshield','windshield');
INSERT INTO "vocabulary" VALUES(16,' It','it');
INSERT INTO "vocabulary" VALUES(17,' not','not');
INSERT INTO "vocabulary" VALUES(18,' cute','cute');
INSERT INTO "vocabulary" VALUES(19,' neighbor','neighbor');
INSERT INTO "vocabulary" VALUES(20,' so','so');
INSERT INTO "vocabulary" VALUES(21,' interesting','interesting');
INSERT INTO "vocabulary" VALUES(22,' magnificent','magnificent');
INSERT INTO "vocabulary" VALUES(23,' former','former');
INSERT INTO "vocabulary" VALUES(24,' honda','honda');
INSERT INTO "vocabulary" VALUES(25,' ridiculous','ridiculous');
INSERT INTO "vocabulary" VALUES(26,' novel','novel');
INSERT INTO "vocabulary" VALUES(27,' weaker','weaker');
INSERT INTO "vocabulary" VALUES(28,' frustrating','frustrating');
INSERT INTO "vocabulary" VALUES(29,' single','single');
INSERT INTO "vocabulary" VALUES(30,' miller','miller');
INSERT INTO "vocabulary" VALUES(31,' Ostrand','ostrand');
INSERT INTO "vocabulary" VALUES(32,' has','has');
INSERT INTO "vocabulary" VALUES(33,' a','a');
INSERT INTO "vocabulary" VALUES(34,' outer','outer');
INSERT INTO "vocabulary" VALUES(35,' receipt','receipt');
INSERT INTO "vocabulary" VALUES(36,' captivating','captivating');
INSERT INTO "vocabulary" VALUES(37,' gripping','gripping');
INSERT INTO "vocabulary" VALUES(38,' pneumatic','pneumatic');
INSERT INTO "vocabulary" VALUES(39,' dragon','dragon');
INSERT INTO "vocabulary" VALUES(40,' blenky','blenky');
INSERT INTO "vocabulary" VALUES(41,' waiter','waiter');
INSERT INTO "vocabulary" VALUES(42,' very','very');
INSERT INTO "vocabulary" VALUES(43,' pathetic','pathetic');
INSERT INTO "vocabulary" VALUES(44,' unprofessional','unprofessional');
INSERT INTO "vocabulary" VALUES(45,' local','local');
INSERT INTO "vocabulary" VALUES(46,' manager','manager');
INSERT INTO "vocabulary" VALUES(47,' marriage','marriage');
INSERT INTO "vocabulary" VALUES(48,' federal','federal');
INSERT INTO "vocabulary" VALUES(49,' producer','producer');
INSERT INTO "vocabulary" VALUES(50,' gearbox','gearbox');
INSERT INTO "vocabulary" VALUES(51,' handy','handy');
INSERT INTO "vocabulary" VALUES(52,' nifty','nifty');
INSERT INTO "vocabulary" VALUES(53,' clerical','clerical');
INSERT INTO "vocabulary" VALUES(54,' actress','actress');
INSERT INTO "vocabulary" VALUES(55,' appalling','appalling');
INSERT INTO "vocabulary" VALUES(56,' episode','episode');
INSERT INTO "vocabulary" VALUES(57,' overlong','overlong');
INSERT INTO "vocabulary" VALUES(58,' slipshod','slipshod');
INSERT INTO "vocabulary" VALUES(59,' triangular','triangular');
INSERT INTO "vocabulary" VALUES(60,' trilogy','trilogy');
INSERT INTO "vocabulary" VALUES(61,' lucid','lucid');
INSERT INTO "vocabulary" VALUES(62,' controller','controller');
INSERT INTO "vocabulary" VALUES(63,' zorvic','zorvic');
INSERT INTO "vocabulary" VALUES(64,' supportive','supportive');
INSERT INTO "vocabulary" VALUES(65,' recent','recent');
INSERT INTO "vocabulary" VALUES(66,' unfair','unfair');
INSERT INTO "vocabulary" VALUES(67,' disgusting','disgusting');
INSERT INTO "vocabulary" VALUES(68,' cashier','cashier');
INSERT INTO "vocabulary" VALUES(69,' language','language');
INSERT INTO "vocabulary" VALUES(70,' gorgeous','gorgeous');
INSERT INTO "vocabulary" VALUES(71,' televised','televised');
INSERT INTO "vocabulary" VALUES(72,' doctor','doctor');
INSERT INTO "vocabulary" VALUES(73,' fiddly','fiddly');
INSERT INTO "vocabulary" VALUES(74,' translator','translator');
INSERT INTO "vocabulary" VALUES(75,' shabby','shabby');
INSERT INTO "vocabulary" VALUES(76,' contrived','contrived');
INSERT INTO "vocabulary" VALUES(77,' samsung','samsung');
INSERT INTO "vocabulary" VALUES(78,' aspect','aspect');
INSERT INTO "vocabulary" VALUES(79,' tidy','tidy');
INSERT INTO "vocabulary" VALUES(80,' stunning','stunning');
INSERT INTO "vocabulary" VALUES(81,' primary','primary');
INSERT INTO "vocabulary" VALUES(82,' parapet','parapet');
INSERT INTO "vocabulary" VALUES(83,' awful','awful');
INSERT INTO "vocabulary" VALUES(84,' subtitle','subtitle');
INSERT INTO "vocabulary" VALUES(85,' silly','silly');
INSERT INTO "vocabulary" VALUES(86,' northern','northern');
INSERT INTO "vocabulary" VALUES(87,' players','players');
INSERT INTO "vocabulary" VALUES(88,' generous','generous');
INSERT INTO "vocabulary" VALUES(89,' interview','interview');
INSERT INTO "vocabulary" VALUES(90,' coastal','coastal');
INSERT INTO "vocabulary" VALUES(91,' cheesy','cheesy');
INSERT INTO "vocabulary" VALUES(92,' lackluster','lackluster');
INSERT INTO "vocabulary" VALUES(93,' turbocharged','turbocharged');
INSERT INTO "vocabulary" VALUES(94,' hitchcock','hitchcock');
INSERT INTO "vocabulary" VALUES(95,' removable','removable');
INSERT INTO "vocabulary" VALUES(96,' refund','refund');
INSERT INTO "vocabulary" VALUES(97,' comfortable','comfortable');
INSERT INTO "vocabulary" VALUES(98,' british','british');
INSERT INTO "vocabulary" VALUES(99,' warranty','warranty');
INSERT INTO "vocabulary" VALUES(100,' unbearable','unbearable');
INSERT INTO "vocabulary" VALUES(101,' rooms','rooms');
INSERT INTO "vocabulary" VALUES(102,' polite','polite');
INSERT INTO "vocabulary" VALUES(103,' recorded','recorded');
INSERT INTO "vocabulary" VALUES(104,' predictable','predictable');
INSERT INTO "vocabulary" VALUES(105,' medieval','medieval');
INSERT INTO "vocabulary" VALUES(106,' account','account');
INSERT INTO "vocabulary" VALUES(107,' botanical','botanical');
INSERT INTO "vocabulary" VALUES(108,' lawyer','lawyer');
INSERT INTO "vocabulary" VALUES(109,' magnanimous','magnanimous');
INSERT INTO "vocabulary" VALUES(110,' ghost','ghost');
INSERT INTO "vocabulary" VALUES(111,' tawdry','tawdry');
INSERT INTO "vocabulary" VALUES(112,' context','context');
INSERT INTO "vocabulary" VALUES(113,' memorable','memorable');
INSERT INTO "vocabulary" VALUES(114,' payroll','payroll');
INSERT INTO "vocabulary" VALUES(115,' sincere','sincere');
INSERT INTO "vocabulary" VALUES(116,' agreeable','agreeable');
INSERT INTO "vocabulary" VALUES(117,' online','online');
INSERT INTO "vocabulary" VALUES(118,' quandle','quandle');
INSERT INTO "vocabulary" VALUES(119,' firmware','firmware');
INSERT INTO "vocabulary" VALUES(120,' plot','plot');
INSERT INTO "vocabulary" VALUES(121,' glass','glass');
INSERT INTO "vocabulary" VALUES(122,' sloppy','sloppy');
INSERT INTO "vocabulary" VALUES(123,' married','married');
INSERT INTO "vocabulary" VALUES(124,' toyota','toyota');
INSERT INTO "vocabulary" VALUES(125,' taller','taller');
INSERT INTO "vocabulary" VALUES(126,' sextant','sextant');
INSERT INTO "vocabulary" VALUES(127,' solenoid','solenoid');
INSERT INTO "vocabulary" VALUES(128,' terrible','terrible');
INSERT INTO "vocabulary" VALUES(129,' atrocious','atrocious');
INSERT INTO "vocabulary" VALUES(130,' red','red');
INSERT INTO "vocabulary" VALUES(131,' analog','analog');
INSERT INTO "vocabulary" VALUES(132,' beguiling','beguiling');
INSERT INTO "vocabulary" VALUES(133,' good','good');
INSERT INTO "vocabulary" VALUES(134,' hand','hand');
INSERT INTO "vocabulary" VALUES(135,' cable','cable');
INSERT INTO "vocabulary" VALUES(136,' nasty','nasty');
INSERT INTO "vocabulary" VALUES(137,' likable','likable');
INSERT INTO "vocabulary" VALUES(138,' refreshing','refreshing');
INSERT INTO "vocabulary" VALUES(139,' wilson','wilson');
INSERT INTO "vocabulary" VALUES(140,' economic','economic');
INSERT INTO "vocabulary" VALUES(141,' excellent','excellent');
INSERT INTO "vocabulary" VALUES(142,' bilingual','bilingual');
INSERT INTO "vocabulary" VALUES(143,' mother','mother');
INSERT INTO "vocabulary" VALUES(144,' lousy','lousy');
INSERT INTO "vocabulary" VALUES(145,' general','general');
INSERT INTO "vocabulary" VALUES(146,' paperback','paperback');
INSERT INTO "vocabulary" VALUES(147,' laughable','laughable');
INSERT INTO "vocabulary" VALUES(148,' smith','smith');
INSERT INTO "vocabulary" VALUES(149,' weak','weak');
INSERT INTO "vocabulary" VALUES(150,' ferrous','ferrous');
INSERT INTO "vocabulary" VALUES(151,' investigation','investigation');
INSERT INTO "vocabulary" VALUES(152,' satisfying','satisfying');
INSERT INTO "vocabulary" VALUES(153,' fabulous','fabulous');
INSERT INTO "vocabulary" VALUES(154,' naval','naval');
INSERT INTO "vocabulary" VALUES(155,' obnoxious','obnoxious');
INSERT INTO "vocabulary" VALUES(156,' main','main');
INSERT INTO "vocabulary" VALUES(157,' spy','spy');
INSERT INTO "vocabulary" VALUES(158,' splendid','splendid');
INSERT INTO "vocabulary" VALUES(159,' result','result');
INSERT INTO "vocabulary" VALUES(160,' population','population');
INSERT INTO "vocabulary" VALUES(161,' godawful','godawful');
INSERT INTO "vocabulary" VALUES(162,' gray','gray');
INSERT INTO "vocabulary" VALUES(163,' onboard','onboard');
INSERT INTO "vocabulary" VALUES(164,' mawkish','mawkish');
INSERT INTO "vocabulary" VALUES(165,' nicest','nicest');
INSERT INTO "vocabulary" VALUES(166,' decent','decent');
INSERT INTO "vocabulary" VALUES(167,' greatest','greatest');
INSERT INTO "vocabulary" VALUES(168,' german','german');
INSERT INTO "vocabulary" VALUES(169,' bread','bread');
INSERT INTO "vocabulary" VALUES(170,' engine','engine');
INSERT INTO "vocabulary" VALUES(171,' levels','levels');
INSERT INTO "vocabulary" VALUES(172,' supervisor','supervisor');
INSERT INTO "vocabulary" VALUES(173,' heartwarming','heartwarming');
INSERT INTO "vocabulary" VALUES(174,' gloomy','gloomy');
INSERT INTO "vocabulary" VALUES(175,' snazzy','snazzy');
INSERT INTO "vocabulary" VALUES(176,' cartographer','cartographer');
INSERT INTO "vocabulary" VALUES(177,' employee','employee');
INSERT INTO "vocabulary" VALUES(178,' plucky','plucky');
INSERT INTO "vocabulary" VALUES(179,' spinal','spinal');
INSERT INTO "vocabulary" VALUES(180,' Good','good');
INSERT INTO "vocabulary" VALUES(181,' Quiet','quiet');
INSERT INTO "vocabulary" VALUES(182,' motor','motor');
INSERT INTO "vocabulary" VALUES(183,' Flimsy','flimsy');
INSERT INTO "vocabulary" VALUES(184,' lid','lid');
INSERT INTO "vocabulary" VALUES(185,' funniest','funniest');
INSERT INTO "vocabulary" VALUES(186,' bad','bad');
INSERT INTO "vocabulary" VALUES(187,' confusing','confusing');
INSERT INTO "vocabulary" VALUES(188,' great','great');
INSERT INTO "vocabulary" VALUES(189,' sumptuous','sumptuous');
INSERT INTO "vocabulary" VALUES(190,' filthy','filthy');
INSERT INTO "vocabulary" VALUES(191,' national','national');
INSERT INTO "vocabulary" VALUES(192,' graceful','graceful');
INSERT INTO "vocabulary" VALUES(193,' outstanding','outstanding');
CREATE INDEX sources_by_origin ON sources (origin);
CREATE INDEX documents_by_standing ON documents (kind, share);
CREATE INDEX holdings_by_document ON holdings (document_id);
CREATE TRIGGER last_holder AFTER DELETE ON holdings
WHEN NOT EXISTS (SELECT 1 FROM holdings WHERE document_id = old.document_id)
BEGIN
    DELETE FROM documents WHERE id = old.document_id;
END;
CREATE INDEX frontier_by_shape ON frontier (site, shape, due);
CREATE INDEX frontier_next_pages ON frontier (parent) WHERE role = 'next';
CREATE VIEW evidence AS
SELECT term, features.name AS feature, item.value AS value
FROM scores, json_each(scores.evidence) AS item
JOIN features ON features.position = item.key
WHERE item.value IS NOT NULL;
CREATE VIEW decided (
    term, lemma, pos, words, count, high, low,
    subjectivity, decision, polarity, weight, lean, weight_min, weight_max,
    origin, confident, own, disputed, stock, rejected, first_run, note
) AS
SELECT g.term, coalesce(s.lemma, g.term), coalesce(nullif(s.pos, ''), g.pos, ''),
       coalesce(s.words, 1 + length(g.term) - length(replace(g.term, ' ', ''))),
       coalesce(s.count, 0), coalesce(s.high, 0), coalesce(s.low, 0),
       CASE g.decision WHEN 'subjective' THEN 1.0 WHEN 'objective' THEN 0.0 ELSE 0.5 END,
       g.decision,
       iif(g.decision = 'subjective', g.polarity, 0.0),
       CASE
           WHEN g.open AND s.confident THEN iif(s.disputed, 0.0, s.lean)
           WHEN g.decision != 'subjective' THEN 0.0
           WHEN g.origin = 'verdict' THEN iif(s.lean * g.polarity > 0, s.lean, g.polarity)
           ELSE iif(s.disputed, 0.0, coalesce(s.lean, g.polarity))
       END,
       coalesce(s.lean, g.polarity, 0.0), s.weight_min, s.weight_max,
       g.origin, g.decision = 'subjective' OR g.open AND coalesce(s.confident, 0),
       coalesce(s.own, 0),
       g.origin = 'import' AND coalesce(s.disputed, 0), coalesce(s.stock, 0),
       iif(g.decision = 'subjective', NULL, s.rejected),
       (SELECT run_id FROM discoveries d WHERE d.term = g.term), g.note
FROM (
    SELECT term, decision, polarity, note, 'verdict' AS origin, 0 AS open,
           (SELECT pos FROM imports i WHERE i.term = v.term) AS pos
    FROM verdicts v
    UNION ALL
    SELECT term, decision, polarity, NULL, 'import', decision = 'ambiguous', pos
    FROM imports i
    WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = i.term)
) AS g
LEFT JOIN scores s ON s.term = g.term;
CREATE VIEW undecided AS
SELECT term, lemma, pos, words, count, high, low, subjectivity, decision, polarity,
       iif(disputed, 0.0, lean) AS weight, lean, weight_min, weight_max,
       origin, confident, own, disputed, stock, rejected,
       (SELECT run_id FROM discoveries d WHERE d.term = s.term) AS first_run, NULL AS note
FROM scores s
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = s.term);
CREATE VIEW lexicon AS
SELECT * FROM decided UNION ALL SELECT * FROM undecided;
CREATE VIEW conflicts AS
SELECT term,
       CASE v.decision
           WHEN 'ambiguous' THEN 0.0
           WHEN 'objective' THEN model_subjectivity
           ELSE max(
               1 - model_subjectivity,
               min(1.0, 0.5 - model_polarity * ((v.polarity > 0) - (v.polarity < 0))),
               coalesce(weight_min * v.polarity < 0 AND weight_max * v.polarity < 0, 0)
           )
       END AS conflict
FROM verdicts v JOIN scores USING (term);
CREATE TRIGGER verdict_given AFTER INSERT ON verdicts
BEGIN
    UPDATE verdicts SET decision = decision WHERE term = new.term;
END;
CREATE TRIGGER verdict_changed AFTER UPDATE OF term, decision, polarity ON verdicts
BEGIN
    UPDATE verdicts SET polarity = coalesce(
        (SELECT polarity FROM imports WHERE term = new.term AND decision = 'subjective'),
        (SELECT lean FROM scores WHERE term = new.term
            AND decision = 'ambiguous' AND weight_min * weight_max > 0 AND NOT disputed),
        (SELECT iif(polarity = 0, model_polarity, polarity) FROM scores WHERE term = new.term),
        RAISE(ABORT, 'this term has no score: check its spelling, or give a polarity from -1 to 1')
    )
    WHERE term = new.term AND decision = 'subjective' AND polarity IS NULL;
    DELETE FROM overruled WHERE term IN (old.term, new.term);
    INSERT INTO overruled SELECT term, conflict FROM conflicts WHERE term = new.term;
END;
CREATE TRIGGER verdict_withdrawn AFTER DELETE ON verdicts
BEGIN
    DELETE FROM overruled WHERE term = old.term;
END;
CREATE VIEW queue_uncertain AS
SELECT * FROM undecided WHERE origin = 'mined' AND rejected IS NULL
ORDER BY CAST(abs(subjectivity - 0.5) * 20 AS INTEGER), count DESC, term;
CREATE VIEW queue_new AS
SELECT * FROM undecided WHERE confident AND first_run = (SELECT max(run_id) FROM discoveries)
ORDER BY count DESC, term;
CREATE VIEW queue_own AS
SELECT * FROM lexicon WHERE own AND origin != 'verdict' AND rejected IS NULL
ORDER BY count DESC, term;
CREATE VIEW queue_disputed AS
SELECT * FROM lexicon WHERE disputed AND rejected IS NULL
ORDER BY count DESC, term;
CREATE VIEW queue_phrases AS
SELECT * FROM lexicon
WHERE words > 1 AND origin != 'verdict' AND count > 0 AND rejected IS NULL
  AND (confident OR subjectivity >= 0.5)
ORDER BY confident DESC, count DESC, term;
CREATE VIEW queue_common AS
SELECT * FROM lexicon WHERE confident AND origin != 'verdict' AND count > 0
ORDER BY count DESC, term;
CREATE VIEW queue_contradicted AS
SELECT decided.*
FROM conflicts c LEFT JOIN overruled o USING (term) CROSS JOIN decided USING (term)
WHERE c.conflict >= 0.75 AND c.conflict >= coalesce(o.conflict, 0) + 0.1
ORDER BY c.conflict DESC, term;
CREATE VIEW queue_reviewed AS
SELECT decided.* FROM verdicts CROSS JOIN decided USING (term)
ORDER BY verdicts.rowid DESC;
CREATE VIEW examples AS
SELECT term,
       replace(substr(body, start + 1, -min(start, 80)), char(10), ' ') AS text_before,
       substr(body, start + 1, end - start) AS as_written,
       replace(substr(body, end + 1, 80), char(10), ' ') AS text_after,
       rating, best,
       (SELECT location FROM holdings h JOIN sources s ON s.id = h.source_id
        WHERE h.document_id = m.document_id) AS source,
       document_id, start, end
FROM mentions m JOIN documents d ON d.id = m.document_id;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('import_files',2);
INSERT INTO "sqlite_sequence" VALUES('documents',71);
COMMIT;
PRAGMA application_id = 1819831662;
PRAGMA user_version = 1;
