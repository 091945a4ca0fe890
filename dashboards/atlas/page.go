package atlas
import ("io";"fmt";"candor/scoring/geometry")
const MostStudies = 12
func HTML(io.Writer, geometry.Report) error {return nil}
func Text(w io.Writer, r geometry.Report) { for _, s := range r.Studies {fmt.Fprintln(w, s.Answer)} }
