<judgment>
  <rubric_dimensions>
    <dimension><name>clarity</name><reasoning>A mock score: no model read this.</reasoning><score>4</score></dimension>
    <dimension><name>actionability</name><reasoning>A mock score: no model read this.</reasoning><score>4</score></dimension>
    <dimension><name>tone</name><reasoning>A mock score: no model read this.</reasoning><score>4</score></dimension>
    <dimension><name>jargon_avoidance</name><reasoning>A mock score: no model read this.</reasoning><score>4</score></dimension>
    <dimension><name>length</name><reasoning>A mock score: no model read this.</reasoning><score>4</score></dimension>
  </rubric_dimensions>
  <issues>
  </issues>
  <overall_verdict>pass</overall_verdict>
  <overall_score>4.0</overall_score>
  <summary>Jury: 2 pass. A mock judgment: no model read this.</summary>
</judgment>