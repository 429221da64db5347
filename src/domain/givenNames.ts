/**
 * Common given names, as `fold` spells them. They settle which part of a name is which where its form does not.
 * A name that is missing here only makes a guess more careful, or leaves it to the order of the words.
 */
export const GIVEN_NAMES: ReadonlySet<string> = new Set(
  `aaron abigail ada adam adrian adriana agnes agnieszka ahmed aisha alain alan alba albert alberto alejandra
  alejandro alessandra alessandro alex alexander alexandra alexandre alexei ali alice alicia alina alvaro amanda
  amelia amelie amina amir amit amy ana anastasia andras andre andrea andreas andrei andres andrew andrzej angela
  angelika anil anita anja anke ann anna anne annika anthony antoine anton antonia antonio arjun arthur astrid attila
  barbara beate beatrice beatriz ben benjamin bernd bettina bianca birgit bjorn brian brigitte bruno
  camila camille carl carla carlo carlos carmen carol carolina caroline carsten catherine cecile celine charles
  charlotte chiara chloe chris christian christina christine christoph christophe christopher claire clara claudia
  cristina daniel daniela david deborah denise dennis diana diego dieter dirk dmitri dominik donna doris
  eduardo edward elena elias elif elisa elisabeth elizabeth elke ella elodie emil emilia emilie emily emma emre
  enrique eric erik erika eszter ethan eva ewa fabian fatima fatma federico felix ferenc fernando finn fiona florian
  francesca francesco francisco francois frank franziska frederic gabor gabriel gabriela gabriele georg george gerhard
  giovanni giulia giuseppe grace greta guillaume hanna hannah hans hassan heike heinz helen helena helene helga
  henrik henry hiroshi holger hugo ian ibrahim igor ines inge ingrid irene irina isabel isabella isabelle istvan ivan
  jack jacob jacques jakob james jan jana jane janos jason javier jean jennifer jens jessica joanna joao joachim
  johan johanna johannes john jonas jonathan jorg jorge jose josef joseph joshua juan judith julia julian julie julien
  jurgen kai karen karin karl katalin katarzyna kate katharina katherine katja katrin kenji kerstin kevin klaus
  krzysztof lara lars laszlo laura lauren laurent lea lena leon leonie lily linda lisa lorenzo louis louise luca
  lucas lucia lucie lucy luis luisa lukas magdalena manfred manon manuel manuela mara marc marcel marco marek
  margaret maria marie marina mario marion mark markus marta martin martina mary mateo mathieu matteo matthew
  matthias max maximilian maya mehmet melanie melissa mia michael michaela michel michelle miguel mohamed mohammed
  monica monika moritz muhammad mustafa nadia nadine natalia natalie nathalie nicholas nicolas nicole niklas nils nina
  noah nora olga oliver olivia olivier omar oscar otto pablo paolo patricia patrick paul paula pauline pawel pedro
  peter petra philip philipp philippe pierre pilar piotr priya rachel rafael rahul rainer raj ralf raquel rebecca
  renate ricardo richard robert roberto rosa ruth ryan sabine sabrina samantha samuel sandra sara sarah sebastian
  sergei sergio silke silvia simon simone sofia sonja sophia sophie stefan stefanie stefano stephanie stephen steven
  susan susanne sven svetlana sylvie tanja tatiana teresa thomas tim timothy tobias tom tomas tomasz ulrich ulrike
  ursula ute uwe valentina valerie vanessa vera veronica victor victoria vincent vladimir walter werner william
  wolfgang yasmin yuki yusuf yvonne zeynep zoe zoltan zsofia`.split(/\s+/),
);
