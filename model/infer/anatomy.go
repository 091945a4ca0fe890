package infer

// Dissection asks what every layer does at a prompt's last token.
type Dissection struct {
	Prompt []int32
	// Directions, if set, holds for each layer the same number of vectors to move its output along.
	Directions [][][]float32
}

// Anatomy answers a Dissection.
type Anatomy struct {
	Layers []Layer
	Next   Prediction
}

// Layer is one decoder layer at one position.
type Layer struct {
	// State is the residual stream after the layer, which added Attention and MLP to it.
	State, Attention, MLP []float32
	// Neurons are the MLP's gated activations.
	Neurons []float32
	// HeadEntropy is the entropy of each head's attention, and SinkMass its share on the first token.
	HeadEntropy, SinkMass []float32
	// Responses has one entry for each of the layer's directions.
	Responses []Response
}

// Response is how the model reacts to State + t·u, as derivatives at t = 0.
type Response struct {
	// Fisher is the Fisher information about t of the next token's distribution: Var(dz/dt) over it, for logits z.
	Fisher float64
	// Curvature is the second derivative of the likeliest token's loss, −log p.
	Curvature float64
	// Amplification is ‖J u‖, for the next layer's Jacobian J. It is NaN at the last layer.
	Amplification float64
}

// Array is a tensor from a file.
type Array struct {
	Name  string
	Shape []int
	// Row writes out one vector along the last axis. They are counted in row-major order.
	Row func(index int, into []float32)
}
